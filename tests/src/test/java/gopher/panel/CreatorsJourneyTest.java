package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.time.Millis;
import gopher.harness.Background;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;

class CreatorsJourneyTest {
  private final World world = World.empty();
  private final Campaign wren = world.addCreator("Wren");

  @InBothBrowsers
  void creatorsAreToldApartSortedAndKeptUp(Browser browser, Sandbox sandbox) {
    world.publish(
        world.addCreator("Alder", Standing.FREE),
        post -> post.title("Hello").text("Hello.").publishedAt(world.nowMs() - Millis.DAY));
    world.publish(
        world.addCreator("Old Forge"),
        post -> post.title("Soon").text("Soon.").publishedAt(world.nowMs() - 280 * Millis.DAY));
    world.publish(wren, "One");
    world.publish(wren, "Two");
    sandbox.reset(world);
    Page patreon = browser.openPatreon("ada");
    Page panel = browser.openPanel(View.SIDEBAR);
    Background.awaitIdle(panel);
    panel.waitForText("next about");
    assertThat(
            panel.css(".status-line").evaluate("element.scrollWidth - element.clientWidth").asInt())
        .isZero();

    sorts(panel);
    aCatalogueWithNoTabOffersOneAndCountsNewPosts(browser, panel, patreon);
    aNewNameReachesWhatIsDrawn(panel);
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private void sorts(Page panel) {
    panel.send("{type: 'keep', campaignId: '%s'}".formatted(wren.id()));
    panel.button("Creators").click();
    awaitNames(panel, "Alder", "Old Forge", "Wren");
    panel.waitForText("2 of 3 paid");
    panel
        .css(".creator")
        .withText("Old Forge")
        .withText("Paid")
        .withText("Quiet for 9 months")
        .waitFor();
    panel.css(".creator").withText("Wren").withText("Kept").waitFor();
    Panels.screenshots(panel, "creators");

    panel.role("combobox", "Sort by").select("Paid first");
    awaitNames(panel, "Old Forge", "Wren", "Alder");
    panel.role("combobox", "Sort by").select("Kept first");
    awaitNames(panel, "Wren", "Alder", "Old Forge");
    panel.role("combobox", "Sort by").select("Quiet first");
    awaitNames(panel, "Old Forge", "Alder", "Wren");
    panel.waitUntil(
        "(await chrome.storage.local.get('preferences')).preferences.creatorOrder === 'quiet'");
    panel.reload();
    panel.button("Creators").click();
    awaitNames(panel, "Old Forge", "Alder", "Wren");
  }

  private void aCatalogueWithNoTabOffersOneAndCountsNewPosts(
      Browser browser, Page panel, Page patreon) {
    panel.css(".creator").withText("Wren").click();
    panel.waitForText("Text of all 2 posts");
    world.publish(wren, "Three");
    panel.button("Refresh").click();
    panel.waitForText("Text of all 3 posts");
    Background.awaitIdle(panel);
    panel.button("Back").click();
    patreon.close();

    panel.css(".creator").withText("Wren").click();
    Panels.chooseUpkeep(panel, "Kept", "Fetch back catalogue again");
    panel.css("dialog").withText("3 posts").waitFor();
    panel.button("Fetch").click();
    panel.button("Open Patreon").waitFor();
    Panels.screenshots(panel, "creator-no-tab");

    browser.openPatreon("ada");
    panel.bringToFront();
    panel.waitForText("Text of all 3 posts");
    panel.button("Open Patreon").waitUntilGone();
  }

  private void aNewNameReachesWhatIsDrawn(Page panel) {
    panel.show(View.FULL_TAB);
    Panels.open(panel, "One");
    Background.awaitIdle(panel);
    world.rename(wren, "Heron");
    panel.press("r");
    panel.css("h1.bar-title").waitForTexts("Heron");
    panel.css(".post-creator").withText("Wren").waitUntilGone();
    panel.css(".article-creator").waitForTexts("Heron");
    panel.css(".profile .avatar[data-initial=H]").waitFor();
    assertThat(panel.evaluate("document.body.textContent").asText()).doesNotContain("Wren");
  }

  private static void awaitNames(Page panel, String... names) {
    panel.css(".creator .tile-title").waitForTexts(names);
  }
}
