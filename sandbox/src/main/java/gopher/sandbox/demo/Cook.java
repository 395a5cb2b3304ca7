package gopher.sandbox.demo;

import static gopher.sandbox.world.Doc.bold;
import static gopher.sandbox.world.Doc.heading;
import static gopher.sandbox.world.Doc.link;
import static gopher.sandbox.world.Doc.list;
import static gopher.sandbox.world.Doc.node;
import static gopher.sandbox.world.Doc.p;

import gopher.sandbox.world.Access;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import gopher.sandbox.world.WorldPost.Role;

/** A free membership: some recipes are open, the rest are teasers, and one predates documents. */
final class Cook {
  private Cook() {}

  static void addTo(World world) {
    Desk desk =
        new Desk(
            world,
            world.addCreator(
                "One Small Pan",
                "cooking dinner in a very small kitchen",
                Art.LEAVES,
                Standing.FREE));
    WorldPost stock =
        desk.daysAgo(
            1_900,
            "Stock from scraps",
            post ->
                post.access(Access.PUBLIC)
                    .tags("Basics")
                    .html(
                        """
        <p>Keep a bag in the freezer. Onion ends go in it, and <strong>carrot peel</strong>, and the green part of leeks.</p>\
        <h3>When the bag is full</h3><ol><li>Cover with cold water.</li><li>Simmer for <em>forty minutes</em>, no longer.</li><li>Strain, and salt it later.</li></ol>\
        <blockquote>No cabbage. I have tried it so that you needn&#39;t.</blockquote>\
        <p>Questions &amp; complaints to <a href="https://example.com/one-small-pan">the usual place</a>.<br>Happy simmering!</p>"""));
    desk.hoursAgo(
        11,
        "Lemon and white bean soup",
        post ->
            post.tags("Recipes", "Soup")
                .attach(Role.COVER, desk.wide(Art.LEAVES))
                .body(
                    p(
                        "This is what I make when it is dark by four and I have forgotten to shop. It takes ",
                        bold("twenty minutes"),
                        " and tastes like longer."),
                    heading(2, "You need"),
                    list(
                        "bulletList",
                        "2 tins of white beans, with their liquid",
                        "1 leek, sliced thinly",
                        "3 cloves of garlic",
                        "1 lemon",
                        link("500 ml of stock from scraps", stock.url())),
                    heading(2, "Method"),
                    list(
                            "orderedList",
                            "Soften the leek and garlic in plenty of olive oil.",
                            "Add the beans and stock, and simmer for ten minutes.",
                            "Crush a third of the beans against the side of the pan.",
                            "Take it off the heat before you add the lemon.")
                        .with("order", 1),
                    node(
                        "blockquote",
                        p(
                            "If it tastes flat, it wants salt. If it still tastes flat, it wants the other half of the lemon."))));
    desk.hoursAgo(
        75,
        "The no-knead loaf, finally explained",
        post ->
            post.access(Access.PAID)
                .tags("Recipes", "Bread")
                .attach(Role.COVER, desk.wide(Art.TILES))
                .prose(4_000)
                .teaser(
                    "I baked it eleven times and changed one thing each time. Only two of those things mattered, and neither was the flour."));
    desk.daysAgo(
        10,
        "Five dinners from one cabbage",
        post ->
            post.access(Access.PAID)
                .tags("Meal plans")
                .prose(3_000)
                .teaser(
                    "Charred on Monday, noodles on Tuesday, and by Friday you will be sorry that it is gone."));
    desk.daysAgo(
        22,
        "How I sharpen a knife on a mug",
        post ->
            post.type("video_embed")
                .access(Access.PUBLIC)
                .tags("Basics")
                .attach(Role.COVER, desk.wide(Art.TILES))
                .embed(
                    new WorldPost.Embed(
                        "https://video.example.com/watch/mug",
                        "Example Video",
                        "A sharp knife in ninety seconds",
                        "Turn the mug over. That rough ring is a whetstone."))
                .text("It is not the right way. It is the way that you will really do."));
  }
}
