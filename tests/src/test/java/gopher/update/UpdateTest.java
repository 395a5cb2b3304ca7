package gopher.update;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gopher.data.StoragePage;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.KeptLibrary;
import gopher.harness.Page;
import gopher.harness.PostList;
import gopher.harness.Wait;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.routes.Route;
import gopher.sandbox.world.WorldPost;
import java.io.IOException;
import java.time.Duration;

/** Today's build starts on all that a real release stored, and is judged by what a user sees. */
class UpdateTest {
  private static final String RELEASE = "0.1.2";

  @InBothBrowsers
  void everythingIsThereAndThePauseHolds(Browser browser, Sandbox sandbox) throws IOException {
    Recording recording = new Recording(RELEASE, browser.kind());
    recording.updateAfter(Duration.ZERO, browser);
    browser.openPatreon(RecordedWorld.PATRON);
    Page panel = browser.openPanel();

    panel.button("Refresh").click();
    panel.role("timer").waitFor();
    panel.button("Cancel").click();
    JsonNode refusal = panel.send("{type: 'refresh', subject: 'feed'}");
    assertThat(refusal.path("status").asText()).isEqualTo("wait");
    assertThat((refusal.path("untilMs").asLong() - System.currentTimeMillis()) / 1_000)
        .isBetween(Recorder.PAUSE_SECONDS / 2L, Recorder.PAUSE_SECONDS + 60L);
    JsonNode status = panel.send("{type: 'status'}");
    assertThat(usedOfOwnBudget(status)).isPositive().isEqualTo(usedOfOwnBudget(recording.status()));
    assertLibraryAndSettings(panel);
    PostList.awaitPost(panel, "Sketch").click();
    panel.waitUntil("document.querySelector('.picture img')?.naturalWidth === 90");
    panel.reload();
    openCreator(panel, "Wren");
    panel.css(".tile").withText("Found by title").click();
    PostList.titles(panel).waitForTexts("Chapter 1", "Chapter 2");
    panel.reload();
    openCreator(panel, "Archivist");
    panel.waitForText("Fetching: 16");

    assertThat(sandbox.log().api()).isEmpty();
    assertThat(sandbox.log().of(Route.MEDIA)).noneMatch(media -> media.path().contains("/post/"));
  }

  @InBothBrowsers
  void afterThePauseTheCatalogueGoesOnAndTheOldBackupRestores(Browser browser, Sandbox sandbox)
      throws IOException {
    Recording recording = new Recording(RELEASE, browser.kind());
    recording.updateAfter(Duration.ofSeconds(2L * Recorder.PAUSE_SECONDS), browser);
    sandbox.faults().add(Fault.PAGE_SIZE_CAP.with(Recorder.POSTS_A_PAGE));
    Page patreon = browser.openPatreon(RecordedWorld.PATRON);
    Page panel = browser.openPanel();

    openCreator(panel, "Archivist");
    panel.waitForText("Text of all " + RecordedWorld.CATALOGUE_POSTS + " posts");
    assertThat(sandbox.log().of(Route.POSTS))
        .map(request -> request.parameter("page[cursor]"))
        .filteredOn(cursor -> !cursor.isEmpty())
        .singleElement()
        .matches(recording::mentions);

    // 0.1.2 stored no link to the original of the picture in "Sketch".
    KeptLibrary kept = new KeptLibrary(panel, sandbox.world().account(RecordedWorld.PATRON).id());
    kept.send(sandbox.world().campaigns().get(0).id(), "start");
    Wait.until("Wren's files", () -> kept.files() == 2);
    assertThat(kept.digests())
        .containsExactlyInAnyOrderElementsOf(
            sandbox.world().posts().stream()
                .flatMap(post -> post.files(WorldPost.Role.values()).stream())
                .map(KeptLibrary::digestOf)
                .toList());

    patreon.close();
    deleteEverything(panel);
    assertThat(StoragePage.restore(panel, recording.backup())).startsWith("Restored 22 posts");
    assertLibraryAndSettings(panel);
    assertThat(panel.send("{type: 'status'}").findValuesAsText("name")).contains("mine");
  }

  @InBothBrowsers
  void keptFilesStoriesAndUnreadVideosComeThroughFromTheNextRelease(
      Browser browser, Sandbox sandbox) throws IOException {
    Recording recording = new Recording("0.1.3", browser.kind());
    recording.turnIntoVideos("Note", "Chapter 1");
    recording.updateAfter(Duration.ZERO, browser);
    Page panel = browser.openPanel();

    panel.button("Shelf").click();
    panel.css(".to-watch-title").waitForTexts("Note");
    panel.reload();
    assertLibraryAndSettings(panel);
    PostList.awaitPost(panel, "Sketch").click();
    panel.css("article .keep").withText("Kept: ").waitFor();
    panel.waitUntil("document.querySelector('.picture img')?.naturalWidth === 90");
    panel.reload();
    assertStoryIsRenamed(panel);
    assertThat(sandbox.log().of(Route.MEDIA)).noneMatch(media -> media.path().contains("/post/"));

    deleteEverything(panel);
    assertThat(StoragePage.restore(panel, recording.backup())).startsWith("Restored 22 posts");
    assertLibraryAndSettings(panel);
    assertStoryIsRenamed(panel);
  }

  @InBothBrowsers
  void commentsAndTheViewersChoiceComeThroughFromTheReleaseAfterThat(
      Browser browser, Sandbox sandbox) throws IOException {
    Recording recording = new Recording("0.2.0", browser.kind());
    recording.updateAfter(Duration.ZERO, browser);
    Page panel = browser.openPanel();

    assertLibraryAndSettings(panel);
    PostList.awaitPost(panel, "Sketch").click();
    panel.css(".picture-link").click();
    panel.css(".viewer-pages[dir=rtl]").waitFor();
    panel.reload();
    assertCommentIsThere(panel);
    deleteEverything(panel);
    assertThat(StoragePage.restore(panel, recording.backup())).startsWith("Restored 22 posts");
    panel.reload();
    assertCommentIsThere(panel);
    assertThat(sandbox.log().api()).isEmpty();
  }

  private static void assertCommentIsThere(Page panel) {
    PostList.awaitPost(panel, "Sketch").click();
    panel.button("Comments 1").click();
    panel.waitForText(RecordedWorld.COMMENT);
  }

  private static void assertStoryIsRenamed(Page panel) {
    openCreator(panel, "Wren");
    panel.css(".tile").withText(Recorder.STORY_NAME).waitFor();
    panel.reload();
  }

  private static void deleteEverything(Page panel) {
    StoragePage.open(panel);
    panel.button("Delete everything").click();
    panel.button("Delete").click();
    StoragePage.outcome(panel);
    panel.waitForText("Read your Patreon posts here");
  }

  private static int usedOfOwnBudget(JsonNode status) {
    return status.findParents("name").stream()
        .filter(budget -> budget.path("name").asText().equals("mine"))
        .findFirst()
        .orElseThrow()
        .path("used")
        .asInt();
  }

  /** Begins and ends in the inbox. */
  static void assertLibraryAndSettings(Page panel) {
    PostList.awaitPost(panel, "Note");
    assertThat(PostList.titles(panel).texts()).contains("Episode").doesNotContain("Advert");
    panel.css(".tab .count").waitForTexts("1");
    panel.css(".post[data-unread] .post-title").waitForTexts("Note");
    assertThat(panel.evaluate("document.documentElement.dataset.theme").asText()).isEqualTo("dark");

    panel.css(".continue").withText("Chapter 2").waitFor();
    panel.button("Shelf").click();
    panel.css(".shelf-open").withText("Chapter 2").withText("%").click();
    panel.waitForText("Step 60.");
    panel.waitUntil(
        "Math.abs(document.querySelectorAll('.prose p')[20].getBoundingClientRect().top - 50) < 80");
    assertThat(panel.css(".prose").evaluate("getComputedStyle(element).fontSize").asText())
        .isEqualTo("18px");
    panel.reload();

    PostList.awaitPost(panel, "Episode").click();
    panel.waitForText("Resumes at 0:1");
    panel.reload();

    panel.button("Starred").click();
    PostList.titles(panel).waitForTexts("Sketch");
    panel.button("Search").click();
    panel.role("searchbox").fill("\"heron paid\"");
    panel.waitForText("The heron paid the toll: 五 coins.");

    StoragePage.open(panel);
    panel.css(".tally li").withText("Wren").withText("5 posts · ").waitFor();
    assertThat(panel.css(".tally").text()).contains("Noisy").doesNotContain("· 0 ");
    panel.button("Menu").click();
    panel.button("Settings").click();
    panel.role("combobox", "Check about every").waitFor();
    assertThat(
            panel
                .css("main")
                .evaluate("[...element.querySelectorAll(':checked')].map(choice => choice.text)")
                .toString())
        .contains("8 h");
    panel.reload();
  }

  private static void openCreator(Page panel, String name) {
    panel.css("header button").withText("Creators").click();
    panel.css("main button").withText(name).click();
  }
}
