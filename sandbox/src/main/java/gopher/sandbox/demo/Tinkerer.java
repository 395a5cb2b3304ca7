package gopher.sandbox.demo;

import static gopher.sandbox.world.Doc.bold;
import static gopher.sandbox.world.Doc.caption;
import static gopher.sandbox.world.Doc.heading;
import static gopher.sandbox.world.Doc.image;
import static gopher.sandbox.world.Doc.italic;
import static gopher.sandbox.world.Doc.link;
import static gopher.sandbox.world.Doc.list;
import static gopher.sandbox.world.Doc.media;
import static gopher.sandbox.world.Doc.node;
import static gopher.sandbox.world.Doc.p;
import static gopher.sandbox.world.Doc.placeholder;
import static gopher.sandbox.world.Doc.rule;
import static gopher.sandbox.world.Doc.text;

import gopher.sandbox.world.Access;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.MediaFile;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import gopher.sandbox.world.WorldPost.Role;
import java.util.Map;

/** A lapsed membership. Its build log uses every node and mark that is known. */
final class Tinkerer {
  private Tinkerer() {}

  static void addTo(World world) {
    Desk desk =
        new Desk(
            world,
            world.addCreator(
                "Bench Notes", "building clocks that nobody needs", Art.TILES, Standing.FORMER));
    WorldPost plan =
        desk.daysAgo(
            34,
            "A clock that tells the tide",
            post ->
                post.type("post")
                    .tags("Tide clock")
                    .body(
                        p(
                            "The moon is about fifty minutes late every day, and so is the sea.",
                            node("hardBreak"),
                            node("hardBreak"),
                            "All I need is a hand that goes round once in 12 hours and 25 minutes. How hard can it be?")));
    desk.hoursAgo(
        27,
        "Tide clock, part two: it was quite hard",
        post -> post.tags("Tide clock", "Build log").body(buildLog(desk, plan)));
    desk.daysAgo(
        8,
        "Worth your time: gears from first principles",
        post ->
            post.type("link")
                .access(Access.PUBLIC)
                .embed(
                    new WorldPost.Embed(
                        "https://example.org/gears",
                        "example.org",
                        "Why gear teeth are that shape",
                        "Unwind a string from a spool and you have drawn one."))
                .body(
                    p("The clearest account that I know. I tried its method on some offcuts:"),
                    image(desk.wide(Art.TILES), "Quarter circles cut from coloured card")));
    desk.daysAgo(
        15,
        "Workshop stream: cutting the big wheel",
        post ->
            post.type("livestream_youtube")
                .embed(
                    new WorldPost.Embed(
                        "https://video.example.com/live/big-wheel",
                        "Example Video",
                        "149 teeth, one at a time",
                        "Three hours, mostly filing."))
                .text("Come and watch me lose count."));
    desk.daysAgo(
        19,
        "Full drawings and cutting files",
        post ->
            post.access(Access.PAID)
                .tags("Tide clock")
                .attach(Role.ATTACHMENT, world.textFile("tide-clock-parts.txt", 5_000))
                .teaser("Every wheel and spacer, with the two mistakes corrected."));
  }

  private static Doc[] buildLog(Desk desk, WorldPost plan) {
    MediaFile dial = desk.wide(Art.NIGHT);
    return new Doc[] {
      heading(1, "The gear train"),
      p(
          "In ",
          link("part one", plan.url()),
          " I said that this would take ",
          text("a weekend").marked("strike"),
          " a month. It now runs, ",
          bold("keeps time"),
          " and is only ",
          italic("slightly"),
          " louder than the fridge. Do ",
          text("not").marked("underline"),
          " oil the wooden wheels."),
      node("paywallBreakpoint"),
      image(desk.wide(Art.SEA), "A sailing boat at high water"),
      caption(
          "High water, exactly when the clock said. Tide tables from ",
          link("the harbour office", "https://example.org/tides"),
          "."),
      heading(2, "Finding the ratio"),
      p(
          "I wanted 1.03505, from wheels small enough to cut. A search in ",
          text("ratios.py").marked("code"),
          " took less time than finding my pencil:"),
      node(
          "codeBlock",
          "target = 12.4206 / 12\npairs = ((a, b) for a in range(20, 150) for b in range(20, 150))\nprint(min(pairs, key=lambda p: abs(p[0] / p[1] - target)))"),
      node(
          "blockquote",
          p(
              "Measure twice, cut once, and then cut another because the first one rolled under the bench.")),
      heading(3, "Still to do"),
      list("orderedList", "Paint the dial", "Quieten the escapement", "Move nearer to the sea")
          .with("order", 4),
      node(
          "bulletList",
          node(
              "listItem",
              p("Materials"),
              list("bulletList", "Birch ply, 6 mm", "Brass rod, 3 mm"))),
      node("paragraph"),
      media("customImage", dial)
          .with("src", placeholder(dial))
          .with("customLink", "https://example.org/dial"),
      p(
              "The dial is by ",
              node("mention").with("full_name", "Juniper Okoro"),
              ", in ",
              text("midnight blue").marked("textStyle", Map.of("color", "#355c7d")),
              ".")
          .with("nodeTextAlignment", "center"),
      rule(),
      p("Here is how it sounds, and how it moves:")
          .with("nodeIndent", 1)
          .with("nodeLineHeight", 1.5),
      media("audio", desk.world().audio("tick.wav", 8)),
      media("video", desk.world().video(42)),
      p(
          "Parts are listed on ",
          node("link", "the project page").with("href", "https://example.org/tide-clock"),
          ".",
          node("hardBreak").marked("bold"),
          "See you at the next high tide."),
      node("cta")
          .with("button_text", "Get the drawings")
          .with("button_link", desk.campaign().url())
          .with("caption", "Paying members can build their own.")
    };
  }
}
