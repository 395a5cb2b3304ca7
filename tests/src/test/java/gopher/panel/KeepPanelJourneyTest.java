package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.data.Steps;
import gopher.data.StoragePage;
import gopher.harness.Background;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.harness.Wait;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.world.Access;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost.Role;
import java.io.IOException;
import java.util.List;

/** A patron keeps a comic and a podcast, and opens them when Patreon no longer would. */
class KeepPanelJourneyTest {
  private final World world = World.empty();
  private final Campaign comic = world.addCreator("Wren");
  private final Campaign podcast = world.addCreator("Slow Signal");
  private final Campaign patterns = world.addCreator("Patterns");

  @InBothBrowsers
  void keptFilesOutliveTheMembership(Browser browser, Sandbox sandbox) throws IOException {
    publish();
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);
    Background.awaitIdle(panel);
    keepTheComicWithAPause(browser, panel);
    keepThePodcastAfterAFailure(browser, panel);
    pauseThePatternsHalfWay(sandbox, panel);

    world.account("ada").setStanding(comic, Standing.NOT_A_MEMBER);
    world.account("ada").setStanding(podcast, Standing.NOT_A_MEMBER);
    world.expireLinks();
    browser.restart();
    // Or a thumbnail could come from the cache.
    browser
        .openMessenger()
        .evaluate(
            "new Promise(done => indexedDB.deleteDatabase('pictures-%s').onsuccess = () => done())"
                .formatted(world.account("ada").id()));
    sandbox.log().clear();
    panel = browser.openPanel();
    opensEverything(browser, panel);
    assertThat(sandbox.log().all()).isEmpty();

    dropsTheFilesAndLeavesThePosts(browser, panel);
    thePauseHasHeldAndCancellingKeepsWhatIsWhole(panel);
  }

  /** As in {@code FullDiskTest}, the browser sets a quota only without that permission. */
  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aFullDiskLosesNothing(Browser browser, Sandbox sandbox) {
    attach(comic, "small.zip", 40_000);
    attach(comic, "large.zip", 6_000_000);
    sandbox.reset(world);
    browser.installEdited(manifest -> manifest.replace("\"unlimitedStorage\",", ""));
    Page quota = browser.openMessenger();
    quota.setQuota(3_000_000);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);
    openCreator(panel, "Wren");
    Panels.chooseUpkeep(panel, "Files not kept", "Keep…");
    panel.css("dialog").withText("more than the free space").waitFor();
    panel.button("Keep").click();
    panel
        .css(".keep")
        .withText("saved because the disk is full")
        .withText("1 of 2 files")
        .waitFor();
    check(browser, panel, "disk-full");

    quota.setQuota(1_000_000_000);
    panel.button("Resume").click();
    panel.css(".upkeep-line").withText("Kept: 2 files").waitFor();
  }

  private void attach(Campaign creator, String name, long bytes) {
    world.publish(
        creator, post -> post.title(name).attach(Role.ATTACHMENT, world.binaryFile(name, bytes)));
  }

  private void publish() {
    attach(patterns, "first.zip", 1_000);
    attach(patterns, "second.zip", 6_000_000);
    for (String title : List.of("Page 1", "Page 2")) {
      world.publish(
          comic,
          post ->
              post.title(title)
                  .type("image_file")
                  .access(Access.PAID)
                  .attach(Role.GALLERY, world.picture(Art.COMIC, 350, 500))
                  .body(
                      Doc.p("This week's page."),
                      Doc.image(world.picture(Art.SEA, 320, 160), "A sketch")));
    }
    world.publish(
        comic,
        post ->
            post.title("Brushes")
                .access(Access.PAID)
                .text("Attached.")
                .attach(Role.ATTACHMENT, world.binaryFile("ink.abr", 40_000)));
    world.publish(
        comic, post -> post.title("Script").access(Access.TOP_TIER).text("For the top tier."));
    world.publish(
        podcast,
        post ->
            post.title("Episode 1")
                .type("podcast")
                .access(Access.PAID)
                .text("Hello.")
                .attach(Role.AUDIO, world.audio("one.wav", 30))
                .attach(Role.ATTACHMENT, world.textFile("transcript.txt", 5_000)));
  }

  private void keepTheComicWithAPause(Browser browser, Page panel) {
    openCreator(panel, "Wren");
    panel.waitForText("1 locked");
    check(browser, panel, "offer");
    Background.setBudgets(
        panel, "{name: 'few', scope: 'background-media', limit: 2, windowSeconds: 3600}");
    Panels.chooseUpkeep(panel, "Files not kept", "Keep…");
    panel.css("dialog .keep-sums").withText("5 files").waitFor();
    panel.css("dialog input").nth(2).click();
    panel.css("dialog .keep-sums").withText("4 files").waitFor();
    check(browser, panel, "quote");
    panel.button("Keep").click();
    panel.waitForText("Waiting for Gopher's own limit. Continues at");
    check(browser, panel, "waiting");

    Page second = browser.openPanel();
    openCreator(second, "Wren");
    second.button("Pause").click();
    panel.bringToFront();
    panel.waitForText("Keeping is paused.");
    second.close();
    Background.setBudgets(panel);
    panel.button("Resume").click();
    panel.css(".upkeep-line").withText("Kept: 4 files").withText("2 not kept").waitFor();
    check(browser, panel, "done");

    Panels.open(panel, "Brushes");
    panel.waitForText("Partly kept: 0 of 1 file");
    Panels.choose(panel, "Keep this post…");
    panel.css("dialog .keep-sums").waitFor();
    panel.button("Keep").click();
    panel.css("article .keep").withText("Kept: this post opens with no network.").waitFor();
    check(browser, panel, "post");
    Panels.back(panel);
    panel.button("Back").click();
  }

  private void keepThePodcastAfterAFailure(Browser browser, Page panel) {
    openCreator(panel, "Slow Signal");
    browser.sandbox().faults().add(Fault.DEAD_ATTACHMENTS);
    Panels.chooseUpkeep(panel, "Files not kept", "Keep…");
    panel.css("dialog .keep-sums").waitFor();
    panel.button("Keep").click();
    panel.waitForText("2 files could not be kept.");
    check(browser, panel, "failed");
    panel.button("Details").click();
    panel.waitForText("one.wav: Patreon no longer has it");
    check(browser, panel, "details");
    browser.sandbox().faults().clear();
    panel.button("Try again").click();
    panel.css(".keep").withText("Kept: 2 files").waitFor();
  }

  private static void pauseThePatternsHalfWay(Sandbox sandbox, Page panel) {
    panel.reload();
    sandbox.faults().add(Fault.SLOW_TRANSFER.with(10_000));
    openCreator(panel, "Patterns");
    Panels.chooseUpkeep(panel, "Files not kept", "Keep…");
    panel.css("dialog .keep-sums").waitFor();
    panel.button("Keep").click();
    panel.css(".keep").withText("1 of 2 files").waitFor();
    panel.button("Pause").click();
    panel.waitForText("Keeping is paused.");
  }

  private static void thePauseHasHeldAndCancellingKeepsWhatIsWhole(Page panel) {
    panel.reload();
    openCreator(panel, "Patterns");
    panel.waitForText("Keeping is paused.");
    panel.button("Cancel").click();
    panel.css(".upkeep-line").withText("Only some are kept: 1 file").waitFor();
  }

  private void opensEverything(Browser browser, Page panel) throws IOException {
    Panels.row(panel, "Page 1").waitFor();
    panel.css(".thumbnail img").nth(1).waitFor();
    Panels.open(panel, "Page 1");
    panel.css(".gallery img").waitFor();
    panel.evaluate("scrollTo(0, 1e6)");
    panel.css(".prose img").waitFor();
    Panels.back(panel);

    Panels.open(panel, "Episode 1");
    panel.css(".listen").click();
    panel.css(".player[data-phase=playing] .player-time").withText("/ 0:30").waitFor();
    // At the episode's end the player would close by itself.
    panel.press("p");
    panel.css(".player[data-phase=paused]").waitFor();
    panel.css(".attachment").withText("Kept").waitFor();
    check(browser, panel, "episode");
    assertThat(browser.download(() -> panel.button("Save transcript.txt").click())).hasSize(5_000);
    panel.css(".tile").withText("transcript.txt").click();
    panel.waitUntil(AttachmentTest.FILE_TABS + "[0]?.document.body?.textContent.length > 4000");
    panel.bringToFront();
    panel.button("Close the player").click();
    Panels.back(panel);
  }

  private void dropsTheFilesAndLeavesThePosts(Browser browser, Page panel) {
    Panels.choose(panel, "Storage and backup");
    panel.css(".stored").withText("5 kept files").waitFor();
    panel.evaluate("scrollTo(0, 1e6)");
    check(browser, panel, "storage");
    double before = usedKilobytes(panel);
    panel.button("Drop files of Wren").click();
    panel.css("dialog").withText("export an archive first").waitFor();
    check(browser, panel, "drop");
    panel.button("Drop").click();
    assertThat(StoragePage.outcome(panel)).startsWith("Dropped");
    panel.css(".stored").withText("5 kept files").waitUntilGone();
    panel.css(".stored").withText("4 posts").waitFor();
    Wait.until("the total to fall", () -> usedKilobytes(panel) < before);
  }

  private static double usedKilobytes(Page panel) {
    String used = panel.css(".storage-used").text();
    return Double.parseDouble(used.replaceAll("[^0-9.]", "")) * (used.contains("MB") ? 1_000 : 1);
  }

  private static void openCreator(Page panel, String name) {
    panel.css("header button").withText("Creators").click();
    panel.css(".creator").withText(name).click();
  }

  private static void check(Browser browser, Page panel, String state) {
    Steps.looksRight(browser, panel, "keep-" + state);
  }
}
