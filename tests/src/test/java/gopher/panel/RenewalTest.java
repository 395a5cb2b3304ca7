package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.time.Millis;
import gopher.harness.Background;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.routes.Route;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.concurrent.atomic.AtomicLong;

/** A post that was fetched three weeks ago, so that the links to its two pictures have expired. */
class RenewalTest {
  private static final String WAITING = "Waiting for Gopher's own limit. Continues at";

  private final AtomicLong agoMs = new AtomicLong(21 * Millis.DAY);
  private final World world = World.empty(() -> System.currentTimeMillis() - agoMs.get());
  private final WorldPost sketches =
      world.publish(
          world.addCreator("Wren"), post -> post.title("Sketches").body(picture(), picture()));

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void tryAgainRepeatsARenewalThatFoundThePostLocked(Browser browser, Sandbox sandbox) {
    Page panel = openPanel(browser);
    agoMs.set(0);
    world.lock(sketches);
    Panels.open(panel, "Sketches");
    panel.button("Try again").nth(1).waitFor();
    assertThat(panel.text()).contains("your membership no longer includes this post");
    assertThat(sandbox.log().of(Route.POST)).hasSize(1);

    world.unlock(sketches);
    panel.button("Try again").nth(0).click();
    panel.css(".picture img").nth(1).waitFor();
    assertThat(sandbox.log().of(Route.POST)).hasSize(2);
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aRenewalThatMustWaitSaysSoAndGoesOnByItself(Browser browser, Sandbox sandbox) {
    Page panel = openWhileABudgetIsSpent(browser);
    Panels.screenshots(panel, "renewal-waits-" + browser.kind());

    Background.setBudgets(panel);
    panel.css(".picture img").nth(1).waitFor();
    assertThat(sandbox.log().of(Route.POST)).hasSize(1);
    assertThat(browser.consoleErrors()).isEmpty();
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aRenewalIsSentOnceMoreAfterPatreonsWait(Browser browser, Sandbox sandbox) {
    Page panel = openPanel(browser);
    agoMs.set(0);
    sandbox.faults().add(Fault.THROTTLED.with(20).on(Route.POST).times(1));
    panel.waitForPassingText(
        "Patreon asked us to wait. Continues at", () -> Panels.open(panel, "Sketches"));
    panel.css(".picture img").nth(1).waitFor();
    assertThat(sandbox.log().of(Route.POST)).hasSize(2);
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aSecondWaitIsLeftToTheUser(Browser browser, Sandbox sandbox) {
    Page panel = openWhileABudgetIsSpent(browser);

    allowOneRequest(panel, 3_000);
    panel.css(".picture").withText("a limit still holds back").nth(1).waitFor();
    Panels.screenshots(panel, "renewal-deferred-" + browser.kind());
    Background.setBudgets(panel);
    assertThat(sandbox.log().of(Route.POST)).isEmpty();

    panel.button("Try again").nth(0).click();
    panel.css(".picture img").waitFor();
  }

  private Doc picture() {
    return Doc.image(world.picture(Art.SEA, 320, 160), "A sketch");
  }

  private Page openPanel(Browser browser) {
    browser.sandbox().reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);
    Background.awaitIdle(panel);
    return panel;
  }

  private Page openWhileABudgetIsSpent(Browser browser) {
    Page panel = openPanel(browser);
    allowOneRequest(panel, 3_600);
    panel.send("{type: 'refresh', subject: 'feed'}");
    agoMs.set(0);
    Panels.open(panel, "Sketches");
    panel.css(".picture").withText(WAITING).nth(1).waitFor();
    return panel;
  }

  private static void allowOneRequest(Page panel, int windowSeconds) {
    Background.setBudgets(
        panel, "{name: 'one', scope: 'all', limit: 1, windowSeconds: %d}".formatted(windowSeconds));
  }
}
