package gopher.update;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gopher.data.StoragePage;
import gopher.harness.Background;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.Page;
import gopher.harness.PostList;
import gopher.harness.View;
import gopher.harness.Wait;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.routes.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** {@code ./gopher record}: uses a release as a patron would, and saves all that it has stored. */
public final class Recorder {
  static final int PAUSE_SECONDS = 3_600;
  static final int POSTS_A_PAGE = 8;
  static final String STORY_NAME = "The Heron";

  private final Browser browser;
  private final Sandbox sandbox;
  private final RecordedWorld patreon;
  private final Page panel;

  Recorder(Browser browser, RecordedWorld patreon) {
    this.browser = browser;
    this.sandbox = browser.sandbox();
    this.patreon = patreon;
    sandbox.reset(patreon.world);
    sandbox.faults().add(Fault.PAGE_SIZE_CAP.with(POSTS_A_PAGE));
    panel = browser.openLoadedPanel(RecordedWorld.PATRON, View.SIDE_PANEL);
  }

  /**
   * Takes the folder that holds the release's unpacked builds, {@code chrome} and {@code firefox}.
   */
  public static void main(String[] arguments) throws IOException {
    System.setProperty("gopher.dist", arguments[0]);
    for (BrowserKind kind : BrowserKind.chosen()) {
      long builtMs = System.currentTimeMillis();
      RecordedWorld patreon = new RecordedWorld(builtMs, System::currentTimeMillis);
      try (Sandbox sandbox = Sandbox.start(patreon.world);
          Browser browser = new Browser(kind, sandbox, Browser.Display.HEADLESS)) {
        Recorder recorder = new Recorder(browser, patreon);
        recorder.use();
        recorder.save(builtMs);
      }
    }
    System.exit(0);
  }

  void use() {
    markPosts();
    listen();
    stopReading();
    renameStory();
    mute();
    chooseSettings();
    fetchUntilPaused();
    panel.press("/");
    panel.role("searchbox").fill("volume");
    panel.waitForText(2 * POSTS_A_PAGE + " results");
    panel.reload();
  }

  private void markPosts() {
    PostList.awaitPost(panel, "Sketch").click();
    panel.css(".picture img").waitFor();
    panel.button("Star").click();
    panel.button("Menu").click();
    panel.button("Keep this post…").click();
    panel.css("dialog .keep-sums").waitFor();
    panel.button("Keep").click();
    panel.css("article .keep").withText("Kept: ").waitFor();
    panel.button("Comments 1").click();
    panel.waitForText(RecordedWorld.COMMENT);
    panel.css(".picture-link").click();
    panel.css(".viewer [data-original]").waitFor();
    panel.press("d");
    panel.css(".viewer-pages[dir=rtl]").waitFor();
    panel.press("Escape");
    panel.css(".viewer").waitUntilGone();
    back();
  }

  private void listen() {
    PostList.awaitPost(panel, "Episode").click();

    panel.css(".listen").click();
    panel.css(".player[data-phase=playing]").waitFor();
    panel.role("combobox", "Speed").select("1.5");
    panel.button("Forward 15 seconds").click();
    panel.waitUntil("document.querySelector('.player-seek').value >= 15");
    panel.button("Close the player").click();
    panel.waitForText("Resumes at 0:");
    panel.press("m");
    back();
  }

  private void stopReading() {
    StoragePage.openSeries(panel, "Wren");
    panel.button("Start reading").click();
    panel.waitForText("The heron");
    panel.button("Next").click();
    panel.waitForText("Step 30.");
    panel.css(".prose p").nth(20).evaluate("scrollBy(0, element.getBoundingClientRect().top - 50)");
    back();
    panel.waitForText("Your place: Chapter 2");
    panel.reload();
  }

  private void renameStory() {
    panel.css("header button").withText("Creators").click();
    panel.css("main button").withText("Wren").click();
    panel.css(".tile").withText("Found by title").click();
    PostList.titles(panel).waitForTexts("Chapter 1", "Chapter 2");
    panel.button("Menu").click();
    panel.button("Edit story").click();
    panel.role("textbox", "Name").fill(STORY_NAME);
    panel.button("Save").click();
    panel.css(".series-title").waitForTexts(STORY_NAME);
    panel.reload();
  }

  private void mute() {
    panel.css("header button").withText("Creators").click();
    panel.css("main button").withText("Noisy").click();
    panel.button("Menu").click();
    panel.button("Mute").click();
    panel.css(".profile").withText("Muted").waitFor();
    panel.reload();
  }

  private void chooseSettings() {
    panel.button("Menu").click();
    panel.button("Settings").click();
    panel.role("combobox", "Theme").select("Dark");
    panel.role("combobox", "Text size").select("Large");
    panel.role("combobox", "Check about every").select("8");
    panel.waitUntil("(await chrome.storage.local.get('settings')).settings?.checkMinutes === 480");
    Background.setBudgets(panel, "{name: 'mine', scope: 'all', limit: 90, windowSeconds: 86400}");
    panel.reload();
  }

  private void fetchUntilPaused() {
    sandbox.faults().add(Fault.THROTTLED.with(PAUSE_SECONDS).on(Route.POSTS).after(2));
    panel.send("{type: 'catalogue', campaignId: '%s'}".formatted(patreon.archivist.id()));
    Wait.until("the pause", () -> panel.send("{type: 'status'}").hasNonNull("pause"));
    Background.awaitIdle(panel);
  }

  private void back() {
    panel.button("Back").click();
    panel.css("article").waitUntilGone();
  }

  private void save(long builtMs) throws IOException {
    String release = panel.evaluate("chrome.runtime.getManifest().version").asText();
    Path folder = Files.createDirectories(Recording.folder(release, browser.kind()));
    Files.copy(
        StoragePage.backUp(browser, panel),
        folder.resolve(Recording.BACKUP),
        StandardCopyOption.REPLACE_EXISTING);
    StorageScript.load(panel);
    ObjectNode stored = new ObjectMapper().createObjectNode();
    stored.put("worldBuiltMs", builtMs).put("recordedMs", System.currentTimeMillis());
    stored.set("status", panel.send("{type: 'status'}"));
    stored.set("local", panel.evaluate("chrome.storage.local.get()"));
    stored.set("databases", panel.evaluate("dumpDatabases()"));
    Files.writeString(folder.resolve(Recording.STORAGE), stored + "\n");
    System.out.println("Wrote " + folder);
  }
}
