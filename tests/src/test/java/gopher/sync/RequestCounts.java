package gopher.sync;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.Message;
import gopher.core.sync.SyncSummary;
import gopher.core.time.Millis;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.WorldPost;
import java.util.List;

/** What the main jobs cost a patron with 25 memberships, counted in the sandbox's log. */
public final class RequestCounts {
  private static final int MEMBERSHIPS = 25;

  private RequestCounts() {}

  /** A Refresh that finds ten new posts. */
  public static int refresh(long seed) {
    FakeBrowser browser = patron(seed);
    browser.settleIn();
    List<WorldPost> fresh =
        browser.world.campaigns().stream()
            .limit(10)
            .map(creator -> browser.world.publish(creator, "New"))
            .toList();
    browser.refresh();
    browser.pass(Millis.MINUTE);
    assertThat(browser.missing(fresh)).isEmpty();
    return browser.takeRequests().size();
  }

  /** The first full day of automatic checks, which is the dearest, with no new post. */
  public static int quietDay(long seed) {
    FakeBrowser browser = patron(seed);
    browser.settleIn();
    browser.pass(Millis.DAY);
    return browser.takeRequests().size();
  }

  /** A catalogue of 2,000 posts with their text, and its collections. */
  public static int catalogue(long seed) {
    FakeBrowser browser = patron(seed);
    Campaign creator = browser.world.addCreator("Novelist");
    List<WorldPost> chapters = browser.world.addPosts(creator, 2_000, 500);
    browser.settleIn();
    browser.catalogue(creator, Message.CatalogueAction.START);
    browser.passUntil(
        () -> browser.summaryOf(creator).catalogue() == SyncSummary.CatalogueState.COMPLETE);
    assertThat(browser.missing(chapters)).isEmpty();
    return browser.takeRequests().size();
  }

  private static FakeBrowser patron(long seed) {
    FakeBrowser browser = new FakeBrowser(seed);
    browser.world.addCreators(MEMBERSHIPS - 1, 30, 200);
    browser.world.addPosts(browser.world.addCreator("Free", Standing.FREE), 30, 200);
    return browser;
  }
}
