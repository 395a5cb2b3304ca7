package gopher.sandbox.demo;

import static gopher.sandbox.world.Doc.italic;
import static gopher.sandbox.world.Doc.link;
import static gopher.sandbox.world.Doc.p;
import static gopher.sandbox.world.Doc.rule;

import gopher.sandbox.world.Access;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.Prose;
import gopher.sandbox.world.Series;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import gopher.sandbox.world.WorldPost.Role;
import java.util.ArrayList;
import java.util.List;

/** Serial fiction in two collections, with advance chapters for a higher tier. */
final class Novelist {
  private static final List<String> CHAPTERS =
      List.of(
          "Low Water",
          "The Toll House",
          "A Map with One Mistake",
          "Herons",
          "What the Clerk Knew",
          "Nine Lanterns",
          "The Causeway",
          "Salt and Paper",
          "An Honest Forgery",
          "The Second Bell",
          "Slack Tide",
          "The Far Shore",
          "Winter Quarters",
          "The Beekeeper's Price",
          "Soundings",
          "A Door in the Sea Wall",
          "The Widow's Chart",
          "Fog Signals",
          "Dead Reckoning",
          "The Orchard Road",
          "Borrowed Boats",
          "The Drowned Archive",
          "Spring Tide",
          "The Lamplighter's Daughter");
  private static final int FIRST_BOOK = 12;
  private static final int HOURS_BETWEEN_CHAPTERS = 84;

  private Novelist() {}

  static void addTo(World world) {
    Desk desk =
        new Desk(
            world,
            world.addCreator(
                "Wren Halloway", "writing The Salt Road, a serial novel", Art.SEA, Standing.PAID));
    Series first =
        world.addSeries(
            desk.campaign(),
            "The Salt Road, Book One: Low Water",
            "A surveyor, a forged map and a road that is only there twice a day. Complete.");
    Series second =
        world.addSeries(
            desk.campaign(),
            "The Salt Road, Book Two: Spring Tide",
            "Mara goes back for the archive. New chapters twice a week.");
    List<WorldPost> chapters = new ArrayList<>();
    for (int number = 1; number <= CHAPTERS.size(); number++) {
      Series book = number <= FIRST_BOOK ? first : second;
      Access access = number <= 3 ? Access.PUBLIC : Access.PAID;
      String tag = number <= FIRST_BOOK ? "Book One" : "Book Two";
      Doc[] body = chapter(number, chapters);
      chapters.add(
          desk.hoursAgo(
              2 + (CHAPTERS.size() - number) * HOURS_BETWEEN_CHAPTERS,
              "Chapter " + number + ": " + CHAPTERS.get(number - 1),
              post -> post.in(book).tags("The Salt Road", tag).access(access).body(body)));
    }
    world.edit(
        chapters.get(chapters.size() - 1), post -> post.attach(Role.COVER, desk.wide(Art.SEA)));
    desk.hoursAgo(
        30,
        "Early draft: the last three chapters",
        post ->
            post.access(Access.TOP_TIER)
                .tags("The Salt Road", "Early access")
                .prose(9_000)
                .teaser(
                    "The ending exists! It has a boat in it, and one fewer survivor than the outline promised. First Readers can see it now."));
    desk.daysAgo(
        43,
        "Book One is finished. Here is the whole thing",
        post ->
            post.tags("The Salt Road", "News")
                .attach(Role.COVER, desk.wide(Art.HILLS))
                .attach(Role.ATTACHMENT, world.textFile("The Salt Road - Book One.txt", 180_000))
                .body(
                    p(
                        "Twelve chapters, one flooded kitchen and more tea than I care to count. Thank you for reading it while it was still wet."),
                    p(
                        "The full text is attached. If you are new, ",
                        link("start with Low Water", chapters.get(0).url()),
                        "; if you only came for the forgery, it is in ",
                        link("chapter nine", chapters.get(8).url()),
                        ".")));
  }

  private static Doc[] chapter(int number, List<WorldPost> earlier) {
    List<Doc> blocks = new ArrayList<>(number == CHAPTERS.size() ? latestOpening() : List.of());
    Prose.paragraphs(number, 3_500 + number * 613 % 4_000).forEach(text -> blocks.add(p(text)));
    blocks.add(rule());
    Prose.paragraphs(-number, 3_000).forEach(text -> blocks.add(p(text)));
    if (!earlier.isEmpty()) {
      blocks.add(
          p(
              link("← Previous chapter", earlier.get(earlier.size() - 1).url()),
              " · ",
              link("Start from the beginning", earlier.get(0).url())));
    }
    return blocks.toArray(Doc[]::new);
  }

  private static List<Doc> latestOpening() {
    return List.of(
        p(
            "There were nine lamps on the causeway, and for forty years the same man had lit them. On the night Mara came back to Saltmarsh, she counted ten."),
        p(
            "She stood at the edge of the flats with her boots in her hand and counted again. The tenth burned a long way out, past the last marker, where the road had not been since her grandmother’s time."),
        p("“You’ll be wanting the ferry,” said a voice behind her."),
        p(
            "The girl could not have been more than twelve. She carried a ladder twice her length, and she smelled of paraffin and oranges."),
        p("“I was told there isn’t one.”"),
        p("“There isn’t,” the girl agreed. “But you’ll be ", italic("wanting"), " it.”"));
  }
}
