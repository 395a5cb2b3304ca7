package gopher.update;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import gopher.core.time.Millis;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** The Patreon that releases are recorded against. Add only at the end, or the ids would change. */
final class RecordedWorld {
  static final String PATRON = "ada";
  static final int CATALOGUE_POSTS = 24;
  static final String COMMENT = "Which coast is this?";

  final World world;
  final Campaign wren;

  /** The creator whose catalogue is half fetched. */
  final Campaign archivist;

  final WorldPost note;
  private final long builtMs;

  /** The posts' dates count back from {@code builtMs}. */
  RecordedWorld(long builtMs, LongSupplier clockMs) {
    this.builtMs = builtMs;
    world = World.empty(clockMs);
    wren = world.addCreator("Wren");
    Campaign noisy = world.addCreator("Noisy");
    archivist = world.addCreator("Archivist");
    publish(wren, "Chapter 1", 6, post -> post.text("The heron paid the toll: 五 coins."));
    publish(wren, "Chapter 2", 5, post -> post.text(steps()));
    WorldPost sketch =
        publish(
            wren,
            "Sketch",
            4,
            post -> post.body(Doc.p("A view."), Doc.image(world.picture(Art.SEA, 90, 30), "Sea")));
    publish(
        wren,
        "Episode",
        3,
        post ->
            post.type("audio_file").attach(WorldPost.Role.AUDIO, world.audio("episode.wav", 240)));
    publish(noisy, "Advert", 2, post -> {});
    note = publish(wren, "Note", 1, post -> {});
    for (int number = 1; number <= CATALOGUE_POSTS; number++) {
      publish(archivist, "Volume " + number, 24 * (400 - number), post -> {});
    }
    world.comment(sketch, "Odo", COMMENT, builtMs);
  }

  private static String[] steps() {
    return IntStream.rangeClosed(1, 60).mapToObj(n -> "Step " + n + ".").toArray(String[]::new);
  }

  @CanIgnoreReturnValue
  private WorldPost publish(
      Campaign creator, String title, int hoursAgo, Consumer<WorldPost> details) {
    return world.publish(
        creator,
        post ->
            details.accept(
                post.title(title).text("Words.").publishedAt(builtMs - hoursAgo * Millis.HOUR)));
  }
}
