package gopher.data;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.time.Millis;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.Access;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.MediaFile;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

class EpubJourneyTest {
  private static final String HOSTILE =
      "</p><script>&amp; ]]> \"\u0000\u0007\uFFFF \uD83D \uDE00 😀";
  private static final List<String> ODD_LINKS =
      List.of(
          "javascript:alert(1)",
          "https://a.example/100%/[x]#a#b ü",
          "https://a b.example/",
          "https://-a..example/",
          "http://999.1.1.1/",
          "http://a.1/",
          "https://user:pw@a.example:99999/",
          "mailto:a b@example.org",
          "HTTPS://A.example?x=\uD83D",
          "https://xn--a/");

  @InBothBrowsers
  void aSeriesBecomesAValidBookWithNoRequest(Browser browser, Sandbox sandbox) throws IOException {
    sandbox.reset(world());
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);
    panel.button("Pictures of the road").click();
    panel.css("img[alt='A map']").waitFor();
    panel.press("Escape");
    StoragePage.openSeries(panel, "Mara");
    int requests =
        sandbox.log().api().size()
            + sandbox.log().matching(request -> request.path().contains("/post/")).size();

    Path book = browser.download(() -> panel.button("Export EPUB").click());
    StoragePage.awaitOutcome(panel);
    Steps.looksRight(browser, panel, "epub");

    assertThat(StoragePage.outcome(panel))
        .contains(
            "Saved 6 posts",
            "1 post that your membership does not include",
            "1 picture is not in the book");
    assertThat(
            sandbox.log().api().size()
                + sandbox.log().matching(request -> request.path().contains("/post/")).size())
        .isEqualTo(requests);
    Epubs.assertValid(book);
    Map<String, String> files = Epubs.files(book);
    assertThat(files).containsKey("EPUB/picture-1.jpeg");
    assertThat(files.get("EPUB/chapter-1.xhtml"))
        .contains(
            "&lt;/p&gt;&lt;script&gt;&amp;amp;",
            "😀",
            "href=\"https://a.example/100%25/%5Bx%5D#a%23b%20%C3%BC\"");
    assertThat(files.get("EPUB/chapter-2.xhtml"))
        .contains("<body dir=\"rtl\">", "<p dir=\"ltr\">Thanks");
    assertThat(files.get("EPUB/chapter-3.xhtml"))
        .contains("<strong>old</strong>", "<table>")
        .doesNotContain("alert");
    assertThat(String.join("", files.values())).doesNotContain("token-hash", "href=\"javascript");

    panel.press("Escape");
    StoragePage.open(panel);
    panel.css(".tally button").click();
    panel.button("Remove").click();
    assertThat(StoragePage.outcome(panel)).isEqualTo("Removed 7 posts.");
    assertThat(Steps.stored(panel, "pictures-" + Steps.accountId(panel), "entries"))
        .isEqualTo("[]");
  }

  private static World world() {
    World world = World.empty();
    Campaign mara = world.addCreator("Mara <Quill> & co");
    Object[] links = ODD_LINKS.stream().map(href -> Doc.link("link ", href)).toArray();
    MediaFile unseen = world.picture(Art.HILLS, 64, 48);
    world.publish(
        mara,
        post ->
            post.title(HOSTILE)
                .body(
                    Doc.p(HOSTILE),
                    Doc.p(links),
                    Doc.p(),
                    Doc.list("bulletList", "one"),
                    Doc.rule(),
                    Doc.p(
                        Doc.link("file", "https://c10.patreonusercontent.com/a?token-hash=secret"),
                        " https://c10.patreonusercontent.com/b?token-hash=secret")));
    world.publish(
        mara,
        post ->
            post.title("الطريق").text("كان الطريق طويلا والملح ثقيلا على ظهور الجمال.", "Thanks"));
    world.publish(
        mara,
        post ->
            post.title("\u0001")
                .html(
                    "An <b>old<p>post</b><script>alert(1)</script><ul>stray<li>item</ul><table><tr><td>cell</table><a href='/x'><h2>Head</h2></a><figure><figcaption>Under</figcaption></figure>"));
    world.publish(
        mara,
        post ->
            post.title("Unseen")
                .body(Doc.image(unseen, "Never opened"))
                .poll("Next?", "North", "South"));
    world.publish(mara, post -> post.title("Too deep").html("<div>".repeat(300) + "deep"));
    world.publish(mara, post -> post.title("Locked").text("Secret").access(Access.TOP_TIER));
    world.publish(
        mara,
        post ->
            post.title("Pictures of the road")
                .body(Doc.image(world.picture(Art.HILLS, 64, 48), "A map")));
    for (WorldPost post : world.posts()) {
      world.edit(
          post,
          same -> same.publishedAt(world.nowMs() - Millis.HOUR + same.sequence() * Millis.MINUTE));
    }
    return world;
  }
}
