package gopher.panel;

import static gopher.panel.Panels.back;
import static gopher.panel.Panels.open;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gopher.core.time.Millis;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.harness.Wait;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.log.LoggedRequest;
import gopher.sandbox.routes.Route;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.MediaFile;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import gopher.sandbox.world.WorldPost.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

class ReaderTest {
  private static final String MARKUP = "<img src=x onerror=window.ran=1>";
  private static final String SCRIPT = "javascript:window.ran=1";
  private static final String UNSAFE =
      "document.querySelectorAll('main :is(script, iframe, form, [onerror], [onclick], img:not([src^=blob]), a:not([href^=https]))').length";

  /**
   * The posts are first fetched three weeks ago, so their links have expired when they are read.
   */
  private final AtomicLong agoMs = new AtomicLong(21 * Millis.DAY);

  @InBothBrowsers
  void hostilePostsStayTextAndMediaStaysWithinItsRules(Browser browser, Sandbox sandbox)
      throws IOException {
    World world = World.empty(() -> System.currentTimeMillis() - agoMs.get());
    Campaign creator = world.addCreator(MARKUP);
    addHostilePosts(world, creator);
    addMediaPosts(world, creator);
    WorldPost locked =
        world.publish(creator, post -> post.title("Early access").teaser("Soon.").text("At last."));
    world.lock(locked);
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDEBAR);
    agoMs.set(0);

    showsHostilePostsAsText(panel);
    renewsAGalleryOnce(panel, sandbox);
    playsAndResumes(panel);
    Path saved = browser.download(() -> panel.button("Save notes.txt").click());
    assertThat(Files.size(saved)).isEqualTo(5_000);
    List<String> renewed = sandbox.log().of(Route.POST).stream().map(LoggedRequest::path).toList();
    // Try again allows the gallery one more, which a refusal that was still on its way may use.
    assertThat(Collections.frequency(renewed, renewed.get(0))).isBetween(1, 2);
    assertThat(renewed)
        .as("the episode's")
        .filteredOn(path -> !path.equals(renewed.get(0)))
        .hasSize(1);
    fillsInWhenUnlocked(panel, world, locked);
    // Chromium reports the handlers of old HTML as the sanitizer parses it, though none could run.
    assertThat(browser.consoleErrors()).allMatch(error -> error.contains("inline event handler"));
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void thePlayersTitleOpensItsPostOnlyOnce(Browser browser, Sandbox sandbox) {
    Page panel = openMediaPosts(browser, sandbox, World.empty());
    open(panel, "Episode");
    panel.css(".listen").click();
    back(panel);
    panel.css(".player-title").click();
    Panels.awaitPost(panel, "Episode");
    panel.css(".player-title").click();
    panel.button("Forward 15 seconds").click();
    back(panel);
    Panels.row(panel, "Gallery").waitFor();
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void reopeningAPostRepeatsARenewalThatFailed(Browser browser, Sandbox sandbox) {
    Page panel =
        openMediaPosts(
            browser, sandbox, World.empty(() -> System.currentTimeMillis() - agoMs.get()));
    agoMs.set(0);
    panel.evaluate(
        "chrome.tabs.remove((await chrome.tabs.query({url: '%s/*'})).map(tab => tab.id))"
            .formatted(Browser.PATREON));
    open(panel, "Gallery");
    panel.waitForText("To renew it, open Patreon in a tab");
    back(panel);

    browser.openPatreon("ada");
    panel.bringToFront();
    open(panel, "Gallery");
    panel.css(".picture img").nth(1).waitFor();
    assertThat(sandbox.log().of(Route.POST)).hasSize(1);
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void withdrawnAccessToMediaIsAskedForAgain(Browser browser, Sandbox sandbox) {
    Page panel = openMediaPosts(browser, sandbox, World.empty());
    browser.withdrawMediaAccess();
    panel.bringToFront();
    open(panel, "Gallery");
    panel.waitForText("This could not be loaded");
    panel.css(".banner").withText("access to Patreon's pictures and files").waitFor();
    for (View view : List.of(View.SIDE_PANEL, View.SIDEBAR)) {
      panel.show(view);
      panel.screenshot("no-media-access-" + view.widthPx() + "-" + browser.kind());
    }
    assertThat(panel.accessibilityViolations()).isEmpty();

    panel.button("Allow access").click();
    browser.answerPrompt(Browser.Answer.ALLOW);
    panel.css(".banner").waitUntilGone();
    panel.button("Try again").nth(0).click();
    panel.css(".picture img").waitFor();
  }

  private static Page openMediaPosts(Browser browser, Sandbox sandbox, World world) {
    addMediaPosts(world, world.addCreator("Wren"));
    sandbox.reset(world);
    return browser.openLoadedPanel("ada", View.SIDEBAR);
  }

  private static void addHostilePosts(World world, Campaign creator) {
    world.publish(
        creator,
        post ->
            post.title("Fields " + MARKUP)
                .tags(MARKUP)
                .raw("url", SCRIPT)
                .poll(MARKUP, MARKUP)
                .embed(new WorldPost.Embed(SCRIPT, MARKUP, MARKUP, MARKUP))
                .body(
                    Doc.p(MARKUP, Doc.link("a link", SCRIPT)),
                    Doc.node("image").with("src", "https://tracker.invalid/a.png")));
    world.publish(
        creator,
        post ->
            post.title("Old HTML")
                .html(
                    "<p onclick='window.ran=1'>Kept <b>bold</b> <a href='"
                        + SCRIPT
                        + "'>link</a></p><script>window.ran=1</script>"
                        + MARKUP
                        + "<iframe src=https://tracker.invalid/></iframe><form><input></form><table>\n<tr>\n<td>A</td>\n<td>B</td></tr></table>"));
    world.publish(creator, post -> post.title("Deep HTML").html("<div>".repeat(10_000) + "x"));
    world.publish(
        creator,
        post ->
            post.title("Deep document")
                .raw(
                    "content_json_string",
                    "{\"type\":\"blockquote\",\"content\":[".repeat(10_000) + "]}".repeat(10_000)));
    world.publish(creator, post -> post.title("Long document").text("x".repeat(10_000_000)));
    world.publish(creator, post -> post.title("No text").omit("content_json_string"));
    world.publish(
        creator, post -> post.title("Preview").teaser("A taste.").omit("content_json_string"));
    world.publish(creator, post -> post.title("Arabic").text("مرحبا بالعالم"));
  }

  private static void addMediaPosts(World world, Campaign creator) {
    MediaFile[] pictures =
        IntStream.range(0, 12)
            .mapToObj(i -> world.picture(Art.SEA, 300, 300))
            .toArray(MediaFile[]::new);
    world.publish(
        creator,
        post ->
            post.title("Gallery")
                .type("image_file")
                .text("Twelve.")
                .attach(Role.GALLERY, pictures));
    world.publish(
        creator,
        post ->
            post.title("Episode")
                .type("audio_file")
                .text("Notes.")
                .attach(Role.AUDIO, world.audio("episode.wav", 240))
                .attach(Role.ATTACHMENT, world.textFile("notes.txt", 5_000)));
  }

  private static void showsHostilePostsAsText(Page panel) {
    Map<String, String> expected =
        Map.of(
            "Fields",
            MARKUP + "a link",
            "Old HTML",
            "Kept bold link",
            "Deep HTML",
            "nested too deeply",
            "Deep document",
            "nested too deeply",
            "Long document",
            "too long to show",
            "No text",
            "sent no text",
            "Preview",
            "sent only the preview",
            "Arabic",
            "مرحبا");
    expected.forEach(
        (title, text) -> {
          open(panel, title);
          assertThat(panel.css("article").text()).contains(text);
          assertThat(panel.evaluate(UNSAFE).asInt()).as(title).isZero();
          assertThat(panel.role("link", "Open on Patreon").evaluate("element.href").asText())
              .startsWith(Browser.PATREON);
          assertThat(panel.css(".prose:dir(rtl)").isVisible()).isEqualTo(title.equals("Arabic"));
          assertThat(panel.css("td").count()).isEqualTo(title.equals("Old HTML") ? 2 : 0);
          assertThat(panel.css(".prose .tile").withText("embedded content").isVisible())
              .isEqualTo(title.equals("Old HTML"));
          back(panel);
        });
    assertThat(panel.evaluate("window.ran").isNull()).isTrue();
  }

  private static void renewsAGalleryOnce(Page panel, Sandbox sandbox) {
    Panels.row(panel, "Gallery").evaluate("element.scrollIntoView({block: 'center'})");
    panel.css(".thumbnail[data-missing] .icon").waitFor();
    assertThat(sandbox.log().of(Route.POST)).isEmpty();
    open(panel, "Gallery");
    panel.css(".picture img").nth(1).waitFor();
    // None may be left to meet the fault below.
    panel.waitUntil(
        "[...document.querySelectorAll('.picture')].every(frame => frame.querySelector('img') || frame.getBoundingClientRect().top > innerHeight)");
    assertThat(sandbox.log().of(Route.MEDIA)).as("only those in view").hasSizeLessThan(8);

    String oldest =
        Wait.forValue(
            "a cached picture",
            () ->
                Optional.of(
                        inCache(panel, "store('entries').index('seenMs').getAllKeys()")
                            .path(0)
                            .asText())
                    .filter(key -> !key.isEmpty()));
    inCache(panel, "store('totals').put(200e6, 'bytes')");
    sandbox.faults().add(Fault.EXPIRED_MEDIA);
    panel.evaluate("scrollTo(0, 1e6)");
    panel.waitForText("refused this, even with a fresh link");
    assertThat(sandbox.log().of(Route.POST)).hasSize(1);
    sandbox.faults().clear();
    panel.button("Try again").click();
    panel.waitUntil(
        "[...document.querySelectorAll('.picture')].slice(6).some(frame => frame.querySelector('img'))");
    Wait.until(
        "the full cache to drop its oldest picture",
        () -> inCache(panel, "store('blobs').count('" + oldest + "')").asInt() == 0);
    back(panel);
    panel.css(".thumbnail img").waitFor();
  }

  private static void fillsInWhenUnlocked(Page panel, World world, WorldPost locked) {
    back(panel);
    Panels.openLocked(panel, "Early access");
    panel.css("article").withText("Not included in your membership").waitFor();
    assertThat(panel.css("article").text()).contains("Soon.");
    world.unlock(locked);
    panel.press("r");
    panel.css(".prose").withText("At last.").waitFor();
    assertThat(panel.css("article").text()).doesNotContain("Soon.", "Not included");
    back(panel);
    panel.button("Locked").click();
    panel.css(".post:not([data-locked], [data-unread])").withText("Early access").waitFor();
  }

  /** Gives the result of one request to the picture cache. */
  private static JsonNode inCache(Page panel, String request) {
    return panel.evaluate(
        """
        chrome.storage.local.get('accounts').then(({accounts}) => new Promise(resolve =>
          indexedDB.open('pictures-' + accounts.currentId).onsuccess = ({target: {result: cache}}) => {
            const store = name => cache.transaction(name, 'readwrite').objectStore(name);
            %s.onsuccess = event => resolve(event.target.result);
            cache.close();
          }))"""
            .formatted(request));
  }

  private static void playsAndResumes(Page panel) {
    open(panel, "Episode");
    panel.css(".listen").click();
    panel.button("Forward 15 seconds").click();
    panel.role("combobox", "Speed").select("2");
    panel.css(".player[data-phase=playing]").waitFor();
    panel.waitUntil("document.querySelector('.player-seek').value >= 15");
    panel.button("Close the player").click();
    back(panel);
    open(panel, "Episode");
    panel.css(".listen").withText("Resumes at").click();
    assertThat(
            panel.css(".player[data-phase=playing] .player-seek").evaluate("element.value").asInt())
        .isGreaterThanOrEqualTo(15);
    panel.button("Close the player").click();
  }
}
