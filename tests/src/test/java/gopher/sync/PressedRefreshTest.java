package gopher.sync;

import static gopher.sandbox.routes.Route.CURRENT_USER;
import static gopher.sandbox.routes.Route.POSTS;
import static gopher.sandbox.routes.Route.STREAM;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.CheckResult;
import gopher.core.messages.Failure;
import gopher.core.messages.HeldRefresh;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.settings.Settings;
import gopher.core.time.Millis;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.world.Account;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A Refresh that the user pressed stays theirs, and says truly what it found. */
class PressedRefreshTest {
  private final FakeBrowser browser = new FakeBrowser();
  private final World world = browser.world;
  private final Account ada = world.account(FakeBrowser.PATRON);
  private final List<Campaign> creators = world.addCreators(2, 5, 20);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void withNoTabItHappensWhenOneOpens(boolean paused) {
    List<WorldPost> fresh = justOpenedThePanel();
    browser.choose(new Settings(60, paused, false, List.of()));
    browser.tabs.clear();
    assertThat(browser.refresh()).isEqualTo(new Reply.Failed(Failure.NO_TAB));
    assertThat(held().isPending()).isTrue();

    browser.killWorker();
    browser.openTab(FakeBrowser.PATRON, "");
    browser.pass(Millis.MINUTE);

    assertThat(browser.missing(fresh)).isEmpty();
    assertThat(browser.takeRequests()).containsExactly(STREAM);
    assertThat(CheckResult.of((Reply.Done) held().reply())).isEqualTo(new CheckResult(1, 0, true));
    browser.refresh();
    assertThat(held()).isNull();
  }

  @Test
  void signedOutItHappensAfterTheSignIn() {
    List<WorldPost> fresh = justOpenedThePanel();
    ada.signOut();
    browser.refresh();
    browser.visit(browser.tabs.get(0), "posts/1");
    browser.pass(Millis.MINUTE);
    assertThat(browser.takeRequests()).containsExactly(STREAM, CURRENT_USER);

    signIn();

    assertThat(browser.missing(fresh)).isEmpty();
    assertThat(held().isPending()).isFalse();
  }

  @Test
  void signedOutItHappensAfterASignInThatShowedOnlyTheHomePage() {
    List<WorldPost> fresh = justOpenedThePanel();
    ada.signOut();
    browser.refresh();

    ada.signIn();
    browser.visit(browser.tabs.get(0), "home");
    browser.pass(Millis.MINUTE);

    assertThat(browser.missing(fresh)).isEmpty();
    assertThat(browser.status().stop()).isNull();
  }

  @Test
  void oneCreatorsOutlastsASilentTabAndAWait() {
    List<WorldPost> fresh = justOpenedThePanel();
    browser.tabs.get(0).loading = true;
    assertThat(browser.check(creators.get(0))).isEqualTo(new Reply.Failed(Failure.NO_RUNNER));
    browser.tabs.get(0).loading = false;
    browser.patreon.faults().add(Fault.THROTTLED.with(60).times(1));

    browser.pass(2 * Millis.MINUTE);

    assertThat(browser.missing(fresh)).isEmpty();
    assertThat(browser.takeRequests()).containsExactly(POSTS, POSTS);
  }

  @Test
  void aPageThatLoadsWhileASilentTabIsTriedAgainIsNotMissed() {
    List<WorldPost> fresh = justOpenedThePanel();
    FakeTab tab = browser.tabs.get(0);
    tab.hung = true;
    assertThat(browser.check(creators.get(0))).isEqualTo(new Reply.Failed(Failure.NO_RUNNER));
    browser.pass(8 * Millis.SECOND);

    tab.hung = false;
    browser.visit(tab, "posts/1");
    browser.pass(Millis.MINUTE);

    assertThat(browser.missing(fresh)).isEmpty();
  }

  @Test
  void oneThatIsCancelledDoesNotHappen() {
    justOpenedThePanel();
    browser.tabs.clear();
    browser.refresh();

    browser.ask(Message.Signal.CANCEL_REFRESH);
    browser.openTab(FakeBrowser.PATRON, "");
    browser.pass(Millis.MINUTE);

    assertThat(browser.takeRequests()).isEmpty();
  }

  @Test
  void aFirstRunThatWasSignedOutIsWholeJustAfterTheSignIn() {
    ada.signOut();
    browser.openTab(FakeBrowser.PATRON, "");
    browser.openPanel();
    browser.takeRequests();

    signIn();

    assertThat(browser.takeRequests()).containsExactly(CURRENT_USER, STREAM, POSTS, POSTS);
    assertThat(browser.library().summary.caughtUp()).isTrue();
    assertThat(browser.library().summary.checkedMs())
        .isGreaterThan(browser.clock.wallMs() - Millis.MINUTE);
  }

  @Test
  void afterThreeServerErrorsItCountsWhatCameWhileItWaited() {
    justOpenedThePanel();
    Message click = new Message.Refresh(Message.FEED, false, null, false, browser.clock.wallMs());
    browser.patreon.faults().add(Fault.SERVER_ERROR.times(3));
    assertThat(((Reply.Wait) browser.ask(click)).asked()).isFalse();

    browser.pass(Millis.MINUTE);
    browser.killWorker();

    assertThat(result(browser.ask(click))).isEqualTo(new CheckResult(1, 0, true));
    assertThat(result(browser.refresh())).isEqualTo(new CheckResult(0, 0, true));
  }

  @Test
  void aMutedCreatorsPostsAreCountedApartExceptOnTheirOwnPage() {
    browser.settleIn();
    browser.library().mutedIds.add(creators.get(0).id());
    browser.publish(creators, 3);
    assertThat(result(browser.refresh())).isEqualTo(new CheckResult(1, 2, true));

    browser.publish(creators, 2);
    assertThat(result(browser.check(creators.get(0)))).isEqualTo(new CheckResult(1, 0, true));
  }

  @Test
  void theStatusSaysWhoAskedACatalogueOrTheOpeningCheckToWait() {
    browser.settleIn();
    browser.patreon.faults().add(Fault.THROTTLED_AT_EDGE.times(1));
    long untilMs = browser.clock.wallMs() + 30 * Millis.MINUTE;

    browser.catalogue(creators.get(0), Message.CatalogueAction.START);
    browser.pass(Millis.MINUTE);

    assertThat(browser.status().pause().asked()).isTrue();
    assertThat(browser.status().pause().untilMs()).isBetween(untilMs, untilMs + Millis.SECOND);
    assertThat(((Reply.Wait) browser.openPanel()).asked()).isTrue();
  }

  /** No automatic check may be made for ten minutes now. */
  private List<WorldPost> justOpenedThePanel() {
    browser.openTab(FakeBrowser.PATRON, "");
    browser.openPanel();
    browser.pass(Millis.MINUTE);
    browser.takeRequests();
    return browser.publish(creators, 1);
  }

  private void signIn() {
    browser.visit(browser.tabs.get(0), "login");
    ada.signIn();
    browser.visit(browser.tabs.get(0), "home");
    browser.pass(Millis.MINUTE);
  }

  private HeldRefresh held() {
    return HeldRefresh.fromJson(
        ((Reply.Done) browser.ask(Message.Signal.STATUS)).result().get("heldRefresh"));
  }

  private static CheckResult result(Reply reply) {
    return CheckResult.of((Reply.Done) reply);
  }
}
