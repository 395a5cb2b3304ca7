package gopher.budgets;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.harness.Wait;
import gopher.sandbox.LoggedRequest;
import gopher.sandbox.Route;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Doc;
import gopher.sandbox.world.World;
import java.util.List;
import java.util.stream.IntStream;

/** Pictures under the media limits, judged by what the sandbox saw. */
class MediaBudgetJourneyTest {
  private static final int PICTURES = 6;
  private static final int WINDOW_SECONDS = 5;

  private Sandbox sandbox;
  private Page panel;

  @InBothBrowsers
  void picturesWaitForTheirTurnAndThenLoadByThemselves(Browser browser) {
    sandbox = browser.sandbox();
    sandbox.reset(World.empty());
    Campaign creator = sandbox.world().addCreator("Mara Quill");
    publishPictures(creator, "Many", PICTURES);
    publishPictures(creator, "Rationed", 2);
    publishPictures(creator, "Challenged", 1);
    browser.openPatreon("patron");
    panel = browser.openPanel(View.SIDE_PANEL.height(1600));
    sandbox.log().await(Route.POSTS, 1);

    noMoreThanFourLoadAtOnce();
    noneLoadsDuringAChallenge();
    aTightBudgetLeavesAPlaceholderForAWhile();
    theMeterFallsByItself();
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private void publishPictures(Campaign creator, String title, int count) {
    World world = sandbox.world();
    Doc[] pictures =
        IntStream.range(0, count)
            .mapToObj(i -> Doc.image(world.picture(Art.TILES, 320, 80), title + " " + i))
            .toArray(Doc[]::new);
    world.publish(creator, post -> post.title(title).body(pictures));
  }

  private void noMoreThanFourLoadAtOnce() {
    sandbox.faults().add(Fault.SLOW.with(1_500).on(Route.MEDIA));
    open("Many");
    awaitPictures(PICTURES);
    sandbox.faults().clear();

    List<LoggedRequest> seen = sandbox.log().of(Route.MEDIA);
    assertThat(
            seen.stream()
                .mapToLong(
                    one ->
                        seen.stream()
                            .filter(
                                other ->
                                    other.arrivedNanos() <= one.arrivedNanos()
                                        && one.arrivedNanos() < other.endedNanos())
                            .count())
                .max())
        .hasValue(4);
    panel.button("Back").click();
  }

  private void noneLoadsDuringAChallenge() {
    sandbox.faults().add(Fault.CHALLENGE.times(1));
    panel.button("Refresh").click();
    panel.button("Resume").waitFor();
    sandbox.log().clear();

    open("Challenged");
    panel.waitForText("Waiting until Gopher is resumed.");
    assertThat(sandbox.log().of(Route.MEDIA)).isEmpty();

    panel.button("Resume").click();
    awaitPictures(1);
    panel.button("Back").click();
  }

  private void aTightBudgetLeavesAPlaceholderForAWhile() {
    panel.evaluate(
        "chrome.storage.local.set({settings: {version: 1, budgets: [{name: 'trickle', scope: 'media', limit: 1, windowSeconds: "
            + WINDOW_SECONDS
            + "}]}})");
    sandbox.log().clear();

    open("Rationed");
    panel.css(".picture:not([data-loaded])").withText("Waiting for the media limit").waitFor();
    awaitPictures(2);

    List<LoggedRequest> seen = sandbox.log().of(Route.MEDIA);
    assertThat(seen).hasSize(2);
    assertThat(seen.get(1).arrivedMs() - seen.get(0).arrivedMs())
        .isGreaterThanOrEqualTo(WINDOW_SECONDS * 1_000);
  }

  private void theMeterFallsByItself() {
    panel.button("Menu").click();
    panel.button("Limits").click();
    panel.waitUntil(
        "chrome.runtime.sendMessage({type: 'media-permit'}).then(({permit}) => permit && chrome.runtime.sendMessage({type: 'end-permit', permit, sent: true, status: 200}))");

    panel.css(".own-budget .gauge").withText("1 of 1").waitFor();
    panel.css(".own-budget .gauge").withText("0 of 1").waitFor();
  }

  private void open(String title) {
    panel.button(title).click();
  }

  private void awaitPictures(int count) {
    Wait.until(count + " pictures", () -> panel.css(".picture img").count() == count);
  }
}
