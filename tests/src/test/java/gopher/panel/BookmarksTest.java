package gopher.panel;

import static gopher.panel.Panels.awaitPost;
import static gopher.panel.Panels.back;
import static gopher.panel.Panels.open;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.time.Millis;
import gopher.data.StoragePage;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.MediaFile;
import gopher.sandbox.world.Prose;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.stream.IntStream;

/** What moves a bookmark, and what leaves it alone. */
class BookmarksTest {
  /** The stored bookmarks, by the title of their series. */
  private static final String BOOKMARKS =
      """
      (await chrome.storage.local.get('accounts').then(({accounts}) => new Promise(read =>
        indexedDB.open('library-' + accounts.currentId).onsuccess = ({target: {result: library}}) => {
          library.transaction('bookmarks').objectStore('bookmarks').getAll().onsuccess = all =>
            read(Object.fromEntries(all.target.result.map(mark => [mark.series.title, mark])));
          library.close();
        })))""";

  private final World world = World.empty();
  private final Campaign wren = world.addCreator("Wren");

  @InBothBrowsers
  void aGlanceLeavesThePlaceButReadingMovesIt(Browser browser, Sandbox sandbox) {
    addChapter(1);
    WorldPost second = addChapter(2);
    Page panel = openPanel(browser, sandbox);
    readOnToChapterTwo(panel);

    open(panel, "Chapter 1");
    scrollToParagraph(panel, 1);
    back(panel);
    assertThat(panel.evaluate(BOOKMARKS + ".Wren.postId").asText()).isEqualTo(second.id());

    open(panel, "Chapter 1");
    panel.evaluate("scrollTo(0, 2 * innerHeight)");
    back(panel);
    panel.waitForText("Your place: Chapter 1");
  }

  @InBothBrowsers
  void resumingFromAnotherSeriesIsStillAGlance(Browser browser, Sandbox sandbox) {
    addChapter(1);
    WorldPost second = addChapter(2);
    Page panel = openPanel(browser, sandbox);
    readOnToChapterTwo(panel);
    stopInChapterOneUnderItsTag(panel);

    open(panel, "Chapter 1");
    panel.waitUntil("scrollY > innerHeight");
    back(panel);
    assertThat(panel.evaluate(BOOKMARKS + ".Wren.postId").asText()).isEqualTo(second.id());
  }

  @InBothBrowsers
  void finishingFromTheInboxFinishesTheBookmarkThatWasResumed(Browser browser, Sandbox sandbox) {
    addChapter(1);
    addChapter(2);
    Page panel = openPanel(browser, sandbox);
    stopInChapterOneUnderItsTag(panel);

    open(panel, "Chapter 1");
    panel.evaluate("scrollTo(0, 1e6)");
    back(panel);
    panel.css(".continue").withText("Chapter 2").waitFor();
    assertThat(panel.evaluate(BOOKMARKS + ".saga.percent").asInt()).isEqualTo(100);
    assertThat(panel.evaluate("'Wren' in " + BOOKMARKS).asBoolean()).isFalse();
  }

  @InBothBrowsers
  void aGalleryWithNoTextIsFinishedAtItsEnd(Browser browser, Sandbox sandbox) {
    MediaFile[] pages =
        IntStream.range(0, 8)
            .mapToObj(i -> world.picture(Art.SEA, 300, 300))
            .toArray(MediaFile[]::new);
    world.publish(
        wren,
        post ->
            post.title("Comic")
                .type("image_file")
                .omit("content_json_string")
                .attach(WorldPost.Role.GALLERY, pages)
                .publishedAt(world.nowMs() - Millis.DAY));
    addChapter(1);
    Page panel = openPanel(browser, sandbox);
    startAndLeaveUnfinished(panel, "Comic");

    open(panel, "Comic");
    // Each picture that loads makes the page longer.
    panel.waitUntil(
        "(scrollTo(0, 1e6), document.querySelector('.picture:last-child img') && %s.Wren.percent === 100)"
            .formatted(BOOKMARKS));
    panel.evaluate("scrollTo(0, 1e6)");
    back(panel);
    panel.waitForText("Your place: Chapter 1");
  }

  @InBothBrowsers
  void anEpisodeWithShortNotesIsFinishedWhenItsAudioEnds(Browser browser, Sandbox sandbox) {
    addEpisode();
    addChapter(1);
    Page panel = openPanel(browser, sandbox);
    startAndLeaveUnfinished(panel, "Episode");

    panel.button("Continue").click();
    hearToTheEnd(panel);
    back(panel);
    panel.waitForText("Your place: Chapter 1");
    browser.openPanel().css(".continue").withText("Chapter 1").waitFor();
  }

  @InBothBrowsers
  void anEpisodeHeardFromTheInboxStaysFinished(Browser browser, Sandbox sandbox) {
    addEpisode();
    Page panel = openPanel(browser, sandbox);
    open(panel, "Episode");
    hearToTheEnd(panel);
    back(panel);

    StoragePage.openSeries(panel, "Wren");
    panel.button("Continue").click();
    awaitPost(panel, "Episode");
    back(panel);
    assertThat(panel.evaluate(BOOKMARKS + ".Wren.percent").asInt()).isEqualTo(100);
  }

  private static void startAndLeaveUnfinished(Page panel, String firstTitle) {
    StoragePage.openSeries(panel, "Wren");
    panel.button("Start reading").click();
    awaitPost(panel, firstTitle);
    back(panel);
    panel.waitForText("Your place: " + firstTitle);
  }

  private void addEpisode() {
    world.publish(
        wren,
        post ->
            post.title("Episode")
                .type("audio_file")
                .text("Notes.")
                .attach(WorldPost.Role.AUDIO, world.audio("episode.wav", 240))
                .publishedAt(world.nowMs() - Millis.DAY));
  }

  private static void hearToTheEnd(Page panel) {
    panel.css(".listen").click();
    panel.button("Forward 15 seconds").waitFor();
    // The browser may want a fresh click before it plays.
    panel.evaluate(
        "(audio => (audio.currentTime = 239, audio.muted = true, audio.play()))(document.querySelector('audio'))");
    panel.waitUntil(BOOKMARKS + ".Wren?.percent === 100");
  }

  private WorldPost addChapter(int number) {
    Doc[] body = Prose.paragraphs(number, 14_000).stream().map(Doc::p).toArray(Doc[]::new);
    return world.publish(
        wren,
        post ->
            post.title("Chapter " + number)
                .tags("saga")
                .body(body)
                .publishedAt(world.nowMs() - (9 - number) * Millis.HOUR));
  }

  private Page openPanel(Browser browser, Sandbox sandbox) {
    sandbox.reset(world);
    return browser.openLoadedPanel("ada", View.SIDE_PANEL);
  }

  private static void readOnToChapterTwo(Page panel) {
    StoragePage.openSeries(panel, "Wren");
    panel.button("Start reading").click();
    panel.waitForText("1 of 2");
    panel.button("Next").click();
    awaitPost(panel, "Chapter 2");
    back(panel);
    panel.waitForText("Your place: Chapter 2");
  }

  /** Ends in the list that it began in. */
  private static void stopInChapterOneUnderItsTag(Page panel) {
    open(panel, "Chapter 2");
    // A real click would scroll to the end of the chapter, and so finish it.
    panel.css("article .chip").evaluate("element.click()");
    panel.css(".series-title").withText("saga").waitFor();
    Panels.awaitTitles(panel, "Chapter 1", "Chapter 2");
    panel.button("Start reading").click();
    awaitPost(panel, "Chapter 1");
    scrollToParagraph(panel, 12);
    back(panel);
    panel.waitForText("Your place: Chapter 1");
    panel.button("Back").click();
    awaitPost(panel, "Chapter 2");
    back(panel);
  }

  private static void scrollToParagraph(Page panel, int index) {
    panel
        .css(".prose p")
        .nth(index)
        .evaluate("scrollBy(0, element.getBoundingClientRect().top - 50)");
  }
}
