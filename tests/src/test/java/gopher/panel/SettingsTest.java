package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Background;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Route;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.MediaFile;
import gopher.sandbox.world.World;

class SettingsTest {
  @InBothBrowsers
  void choicesReachOtherPanelsAndTheWorker(Browser browser, Sandbox sandbox) {
    World world = World.empty();
    MediaFile[] pictures = {world.picture(Art.SEA, 300, 100), world.picture(Art.HILLS, 300, 100)};
    world.publish(
        world.addCreator("Wren"),
        post ->
            post.title("Pictures")
                .body(Doc.image(pictures[0], "Sea"), Doc.image(pictures[1], "Hills")));
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);
    Page other = browser.openPanel();
    Panels.choose(panel, "Settings");
    panel.role("combobox", "Theme").select("Dark");
    panel.role("combobox", "Text size").select("Largest");
    panel.role("combobox", "Check about every").select("8");
    panel.waitUntil(
        "(await chrome.runtime.sendMessage({type: 'status'})).nextCheckMs > Date.now() + 6 * 3600e3");
    panel.role("checkbox", "Pause automatic work").click();
    other.waitForText("automatic checks paused");
    other.reload();
    other.waitUntil("document.documentElement.dataset.theme === 'dark'");
    other.waitForText("automatic checks paused");
    assertThat(other.css(".banner").count()).isZero();

    picturesWaitForTheMediaLimit(other, sandbox);
    assertThat(other.css(".prose").evaluate("getComputedStyle(element).fontSize").asText())
        .isEqualTo("24px");

    Panels.choose(other, "Storage and backup");
    other.button("Remove the posts of Wren").click();
    other.button("Remove").waitFor();
    panel.send("{type: 'show-account', accountId: '1', name: 'Second account'}");
    other.button("Remove").waitUntilGone();
    other.waitForText("No posts yet");
    panel.waitForText("No posts yet");
    Panels.choose(panel, "Settings");
    panel.role("combobox", "Show posts for").select("ada");
    other.button("Pictures").waitFor();
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private static void picturesWaitForTheMediaLimit(Page panel, Sandbox sandbox) {
    Background.setBudgets(panel, "{name: 'slow', scope: 'media', limit: 1, windowSeconds: 3600}");
    Panels.open(panel, "Pictures");
    panel.waitForText("Waiting for the media limit");
    Background.setBudgets(panel);
    panel.css(".picture img").nth(1).waitFor();
    assertThat(sandbox.log().of(Route.MEDIA)).hasSize(2);
  }
}
