package gopher.panel.search;

import gopher.core.async.Async;
import gopher.core.posts.Creator;
import gopher.core.reading.Shelf;
import gopher.panel.shell.Context;
import gopher.panel.ui.El;
import java.util.ArrayList;
import java.util.List;

/** How many posts of each creator are saved, as search's coverage and the storage page list it. */
public final class CreatorTally {
  /** One creator's share. */
  public record Count(Creator creator, int posts) {}

  private CreatorTally() {}

  /** In the order of the creators' names. */
  public static Async<List<Count>> count(Context context) {
    List<Async<Count>> counts = new ArrayList<>();
    for (Creator creator : context.account().creators()) {
      counts.add(
          context.library().count(Shelf.ALL, creator.id()).map(posts -> new Count(creator, posts)));
    }
    return Async.all(counts);
  }

  public static int total(List<Count> counts) {
    int total = 0;
    for (Count count : counts) {
      total += count.posts();
    }
    return total;
  }

  /** An {@code li} for a {@code ul} of the class {@code tally}. */
  public static El row(Creator creator, String detail) {
    return El.of("li")
        .add(
            El.div(
                "tally-text",
                El.span("tally-name", creator.name()).autoDirection(),
                El.span("hint", detail)));
  }
}
