package gopher.core.async;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoaderTest {
  private final List<Async<Unit>> loads = new ArrayList<>();
  private final List<String> done = new ArrayList<>();
  private final Loader loader =
      new Loader(
          () -> {
            loads.add(new Async<>());
            return loads.get(loads.size() - 1);
          });

  @Test
  void workWaitsInOrderForOneLoadAndThenRunsAtOnce() {
    loader.run(() -> done.add("first"));
    loader.run(() -> done.add("second"));
    assertThat(done).isEmpty();

    loads.get(0).complete(Unit.UNIT);
    loader.run(() -> done.add("third"));

    assertThat(done).containsExactly("first", "second", "third");
    assertThat(loads).hasSize(1);
  }

  @Test
  void aFailedLoadRunsNothingAndIsTriedAgain() {
    loader.run(() -> done.add("lost")).listen(unit -> {}, failure -> done.add("failed"));
    loads.get(0).fail(new IllegalStateException());

    loader.run(() -> done.add("again"));
    loads.get(1).complete(Unit.UNIT);

    assertThat(done).containsExactly("failed", "again");
  }
}
