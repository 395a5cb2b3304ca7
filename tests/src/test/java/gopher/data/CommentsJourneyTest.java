package gopher.data;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.time.Millis;
import gopher.harness.Background;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.PostList;
import gopher.harness.View;
import gopher.harness.Wait;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.routes.Route;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldComment;
import gopher.sandbox.world.WorldPost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

class CommentsJourneyTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";
  private static final String FILE = "https://c10.patreonusercontent.com/4/map.pdf";

  private final World world = World.empty();
  private final WorldPost post =
      world.publish(world.addCreator("Wren"), toll -> toll.title("The Toll").text("Short."));

  @InBothBrowsers
  void commentsComeOnRequestStayAndGoWithTheirPost(Browser browser, Sandbox sandbox)
      throws IOException {
    addComments();
    world.publish(post.campaign(), quiet -> quiet.title("Quiet").text("Short."));
    sandbox.reset(world);
    Page patreon = browser.openPatreon("ada");
    Page panel = browser.openPanel();
    PostList.awaitPost(panel, "The Toll");
    Background.awaitIdle(panel);
    panel.show(View.SIDEBAR);

    openComments(panel, "Quiet", "Comments 0");
    panel.waitForText("There were none when");
    panel.screenshot("comments-none");
    assertThat(sandbox.log().of(Route.COMMENTS)).isEmpty();
    panel.button("Check for comments").click();
    panel.waitForText("No comments as of");
    panel.button("Back").click();

    openComments(panel, "The Toll", "Comments 125");
    panel.css(".comment-replies .comment").withText("Creator").withText("Here:").waitFor();
    // A group shows its text only once a frame has laid it out.
    panel.waitForText("Is there a map?");
    assertThat(panel.css(".discussion").text())
        .contains("This comment was deleted.", "No name given", MARKUP);
    assertThat(
            panel
                .css(".discussion a")
                .withText("Reply on Patreon")
                .evaluate("element.href")
                .asText())
        .isEqualTo(post.url());
    Steps.looksRight(browser, panel, "comments");
    panel.css(".discussion > .button[aria-disabled=false]").waitFor();
    panel.button("Load older comments").click();
    panel.waitForText("Fetched 23 more comments.");
    panel.css(".comment:focus").withText("Number 22").waitFor();
    panel.screenshot("comments-older");
    assertThat(sandbox.log().of(Route.COMMENTS)).hasSize(3);
    followsAnotherPanel(browser, panel);

    sandbox
        .faults()
        .add(
            Fault.answer(200, Map.of(), "{\"data\":[{\"id\":\"1\"}]}").on(Route.COMMENTS).times(1));
    panel.button("Check for new").click();
    panel.waitForText("in a form that Gopher doesn't know");
    world.lock(post);
    panel.button("Check for new").click();
    panel.waitForText("Patreon won't show these comments.");
    panel.screenshot("comments-refused");
    panel.button("Back").click();

    patreon.close();
    StoragePage.openCreator(panel, "Wren");
    Path archive = browser.download(() -> StoragePage.exportArchive(panel));
    StoragePage.outcome(panel);
    Path backup = StoragePage.backUp(browser, panel);
    assertThat(Steps.textOf(backup)).contains("Number 0", FILE).doesNotContain("secret");
    for (Path file : List.of(backup, archive)) {
      removePosts(panel);
      assertThat(StoragePage.restore(panel, file)).startsWith("Restored");
    }

    panel.reload();
    openComments(panel, "The Toll", "Comments 125");
    panel.css(".comment-replies .comment").withText("Here:").waitFor();
    panel.button("Check for new").click();
    panel.css(".discussion button").withText("Open Patreon").waitFor();
    assertThat(sandbox.log().of(Route.COMMENTS)).hasSize(6);
    panel.show(View.FULL_TAB);
    panel.screenshot("comments-wide");
  }

  /** The comments that were drawn already stay as they are, with the focus. */
  private void followsAnotherPanel(Browser browser, Page panel) {
    world.comment(post, "Odo", "Late to this", world.nowMs());
    Page other = browser.openPanel();
    openComments(other, "The Toll", "Comments 125");
    other.button("Check for new").click();
    other.waitForText("Fetched 1 more comment.");
    other.close();
    panel.bringToFront();
    panel.button("Comments 126").waitFor();
    panel.waitUntil("document.querySelector('.comment').textContent.includes('Late to this')");
    assertThat(panel.evaluate("document.activeElement.textContent").asText()).endsWith("Number 22");
  }

  /** The posts' own text is under 2 kB. */
  private static void removePosts(Page panel) {
    Wait.until(
        "the comments to be counted",
        () -> panel.css(".stored").text().matches("(?s).*2 posts · \\d\\d(\\.\\d)?.kB.*"));
    panel.button("Remove the posts of Wren").click();
    panel.button("Remove").click();
    assertThat(StoragePage.outcome(panel)).contains("2 posts");
    for (String store : List.of("comments", "comment-sizes")) {
      assertThat(Steps.stored(panel, "library-" + Steps.accountId(panel), store)).isEqualTo("[]");
    }
  }

  private static void openComments(Page panel, String title, String button) {
    panel.css(".post-title").withText(title).click();
    panel.button(button).click();
  }

  private void addComments() {
    long startMs = world.nowMs() - Millis.DAY;
    for (int i = 0; i < 120; i++) {
      world.comment(post, "Odo", "Number " + i, startMs + i * Millis.SECOND);
    }
    world.comment(post, null, MARKUP, startMs + Millis.HOUR);
    world.comment(post, "Odo", "Rude words", startMs + 2 * Millis.HOUR).delete();
    WorldComment question =
        world.comment(post, "Marlowe", "Is there a map?\n\nI am lost.", startMs + 3 * Millis.HOUR);
    world.reply(
        question, "Wren", "Here: " + FILE + "?token-hash=secret", startMs + 4 * Millis.HOUR);
    world.reply(question, "ليلى", "شكرا جزيلا!", startMs + 5 * Millis.HOUR);
  }
}
