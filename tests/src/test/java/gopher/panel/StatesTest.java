package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Background;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Route;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.world.World;

class StatesTest {
  @InBothBrowsers
  void everyProblemIsABannerAboveTheStoredPosts(Browser browser, Sandbox sandbox) {
    World world = World.empty();
    world.publish(world.addCreator("Wren"), "Stored post");
    sandbox.reset(world);
    Page panel = browser.openPanel(View.SIDEBAR);
    panel.waitForText("Read your Patreon posts here");
    expect(panel, "Checks are paused until Patreon is open", "Open Patreon");
    Page patreon = browser.openPatreon("ada");
    panel.bringToFront();
    panel.button("Refresh").click();
    awaitAllWell(panel);

    stopsAtAChallenge(panel, sandbox);
    offersDetailsOfAnError(panel, sandbox);

    patreon.close();
    refresh(panel, "Showing posts saved at", "Open Patreon");
    browser.openPatreon("ada");
    panel.css(".banner").waitUntilGone();
    Background.awaitIdle(panel);

    world.account("ada").signOut();
    refresh(panel, "Sign in to Patreon to get new posts", "Sign in");
    world.account("ada").signIn();
    panel.button("Refresh").click();
    awaitAllWell(panel);

    sandbox.faults().add(Fault.THROTTLED.with(600).times(1));
    refresh(panel, "Patreon asked us to wait", "Cancel");
    assertThat(panel.role("timer").text()).matches("(10|9):\\d\\d");
    panel.button("Cancel").click();
    panel.role("timer").waitUntilGone();
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private static void stopsAtAChallenge(Page panel, Sandbox sandbox) {
    sandbox.faults().add(Fault.CHALLENGE.times(1));
    refresh(panel, "Patreon wants to check your browser", "Go to Patreon");
    int feedRequests = sandbox.log().of(Route.STREAM).size();
    panel.button("Resume").click();
    sandbox.log().await(Route.STREAM, feedRequests + 1);
    awaitAllWell(panel);
  }

  private static void offersDetailsOfAnError(Page panel, Sandbox sandbox) {
    sandbox.faults().add(Fault.NO_DATA);
    refresh(panel, "Gopher can't read Patreon's reply", "Copy details");
    panel.evaluate("navigator.clipboard.writeText = async text => { window.copied = text; }");
    panel.button("Copy details").click();
    panel.waitUntil("window.copied?.includes('unreadable')");
    sandbox.faults().clear();
    panel.button("Retry").click();
    awaitAllWell(panel);
  }

  /** Work in the background could meet a fault that is meant for the next Refresh. */
  private static void awaitAllWell(Page panel) {
    panel.waitForText("next about");
    Background.awaitIdle(panel);
    panel.css(".banner").waitUntilGone();
  }

  private static void refresh(Page panel, String says, String offers) {
    panel.button("Refresh").click();
    expect(panel, says, offers);
    panel.button("Stored post").waitFor();
  }

  private static void expect(Page panel, String says, String offers) {
    panel.css(".banner").withText(says).waitFor();
    panel.button(offers).waitFor();
    assertThat(panel.accessibilityViolations()).as(says).isEmpty();
  }
}
