package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.PostList;
import gopher.harness.View;
import gopher.sandbox.Gate;
import gopher.sandbox.Sandbox;
import gopher.sandbox.routes.Route;
import gopher.sandbox.world.Access;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;

/** The two moments after a patron has paid. */
class JustPaidTest {
  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aLockedPostOpensAfterAnUpgradeAndTheOthersFollow(Browser browser, Sandbox sandbox) {
    World world = World.empty();
    Campaign wren = world.addCreator("Wren", Standing.FREE);
    for (String title : new String[] {"First", "Second"}) {
      world.publish(wren, post -> post.title(title).text("For patrons.").access(Access.PAID));
    }
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDEBAR);
    panel.waitForText("Locked and muted ones are on their creator's page");
    panel.button("Creators").click();
    panel.css(".creator").click();
    Panels.row(panel, "First").waitFor();
    assertThat(panel.text()).contains("Locked").doesNotContain("Not included");

    world.account("ada").setStanding(wren, Standing.PAID);
    browser.openTab(Browser.PATREON + "/checkout/wren");
    panel.bringToFront();
    panel.waitUntil("(await chrome.storage.session.get('watched-tabs'))['watched-tabs']");
    Gate answer = sandbox.hold(Route.POST);
    Panels.open(panel, "First");
    panel.waitForText("Asking Patreon");
    assertThat(panel.accessibilityViolations()).isEmpty();
    answer.open();

    panel.css(".prose").withText("For patrons.").waitFor();
    Panels.back(panel);
    panel.css(".post:not([data-locked])").withText("Second").waitFor();
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aRefreshInCreatorsOutlastsASignInAndBringsANewCreator(Browser browser, Sandbox sandbox) {
    World world = World.empty();
    world.publish(world.addCreator("Wren"), "Stored post");
    Campaign moss = world.addCreator("Moss", Standing.NOT_A_MEMBER);
    world.publish(moss, "Welcome");
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDEBAR);
    world.account("ada").setStanding(moss, Standing.PAID);
    world.account("ada").signOut();

    panel.button("Creators").click();
    panel.button("Refresh").click();
    panel.css(".banner").withText("Your Refresh is waiting").waitFor();
    assertThat(panel.accessibilityViolations()).isEmpty();
    panel.waitForPassingText(
        "Found 1 new post",
        () -> {
          browser.openPatreon("ada");
          panel.bringToFront();
        });

    panel.css(".creator").withText("Moss").click();
    PostList.awaitPost(panel, "Welcome");
    panel.css(".banner").waitUntilGone();
  }
}
