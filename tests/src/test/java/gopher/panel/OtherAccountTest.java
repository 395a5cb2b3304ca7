package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Background;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;

/** Ada's library is on show while Patreon is signed in as Bo, who does not follow her creator. */
class OtherAccountTest {
  private final World world = World.empty();

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void checkNowSaysWhyItDoesNothing(Browser browser, Sandbox sandbox) {
    Page panel = openAdasCreator(browser);
    panel.waitForPassingText(
        "Patreon is signed in to another account", () -> Panels.choose(panel, "Check now"));
    Panels.screenshots(panel, "other-account-check-" + browser.kind());
    assertThat(sandbox.log().api()).isEmpty();
    assertThat(panel.css(".banner").count()).isZero();
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aCatalogueSaysThatItWaitsForItsAccount(Browser browser) {
    Page panel = openAdasCreator(browser);
    Panels.chooseUpkeep(panel, "Text of", "Fetch back catalogue");
    panel.button("Fetch").click();
    panel.css(".catalogue").withText("until this account is signed in").waitFor();
    Panels.screenshots(panel, "other-account-catalogue-" + browser.kind());

    signIn(browser, panel, "ada");
    panel.css(".catalogue").waitUntilGone();
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private Page openAdasCreator(Browser browser) {
    Campaign wren = world.addCreator("Wren");
    world.publish(wren, "For Ada");
    world.account("bo").setStanding(wren, Standing.NOT_A_MEMBER);
    browser.sandbox().reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);
    Background.awaitIdle(panel);
    assertThat(panel.text()).doesNotContain("Account:");
    signIn(browser, panel, "bo");
    panel.waitForText("No posts yet");
    panel.css(".account-name").withText("Account: bo").waitFor();
    Background.awaitIdle(panel);

    panel.send("{type: 'show-account', accountId: '%s'}".formatted(world.account("ada").id()));
    Panels.row(panel, "For Ada").waitFor();
    panel.css(".account-name").withText("Account: ada").waitFor();
    panel.css("header button").withText("Creators").click();
    panel.css("main button").withText("Wren").click();
    browser.sandbox().log().clear();
    return panel;
  }

  private static void signIn(Browser browser, Page panel, String patron) {
    browser.openTab(Browser.PATREON + "/login");
    panel.waitUntil(
        "!Object.keys((await chrome.storage.local.get('sign-ins'))['sign-ins'].confirmed).length");
    browser.openPatreon(patron);
    panel.bringToFront();
    panel.button("Refresh").click();
  }
}
