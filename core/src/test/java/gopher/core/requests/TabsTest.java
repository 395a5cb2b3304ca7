package gopher.core.requests;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.async.Async;
import gopher.core.time.Millis;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tabs that are missing, frozen or gone. */
class TabsTest {
  private final Rig rig = new Rig();

  @Test
  void withNoTabAnAutomaticAttemptKeepsItsTurn() {
    rig.tabs.clear();
    rig.openTab("another account");
    assertThat(rig.await(rig.auto("feed"))).isEqualTo("no-tab");
    assertThat(rig.journal()).containsExactly("refused no-tab");

    rig.openTab("");
    assertThat(rig.await(rig.auto("feed"))).isEqualTo("200");
    assertThat(rig.sentAtMs).containsExactly(0L);
  }

  @Test
  void aListOfTabsThatNeverComesCountsAsNoTab() {
    rig.browserTabs = Async::new;

    assertThat(rig.await(rig.click("feed"))).isEqualTo("no-tab");
    assertThat(rig.clock.monotonicMs()).isEqualTo(10_000);
  }

  @Test
  void aTabThatIsKnownToBeFrozenIsLeftAlone() {
    rig.tab().listedAsAwake = false;

    assertThat(rig.await(rig.auto("feed"))).isEqualTo("no-runner");
    assertThat(rig.tab().commands).isEmpty();
    assertThat(rig.used("all-5m")).isZero();
  }

  @Test
  void aTabThatHangsGetsNoScriptAndThenCostsEachRequestOneSecond() {
    rig.tab().freeze();
    rig.openTab("");
    rig.click("a");
    rig.await(rig.click("b"));

    assertThat(rig.sentAtMs).containsExactly(11_000L, 13_000L);
    assertThat(rig.tab().injections).isZero();
  }

  @Test
  void atMostThreeTabsAreGivenAScript() {
    IntStream.range(0, 4).forEach(i -> rig.openTab(""));
    rig.tabs.forEach(tab -> tab.refusesScripts = true);

    assertThat(rig.await(rig.click("feed"))).isEqualTo("no-runner");
    assertThat(rig.tabs).extracting(tab -> tab.injections).containsExactly(1, 1, 1, 0, 0);
  }

  @Test
  void aRunnerIsInjectedOnceAndAgainAfterAnUpdateHasOrphanedIt() {
    rig.await(rig.click("a"));
    rig.await(rig.click("b"));
    assertThat(rig.tab().injections).isEqualTo(1);

    rig.reloadExtension();
    assertThat(rig.await(rig.click("c"))).isEqualTo("200");
    assertThat(rig.tab().injections).isEqualTo(2);
  }

  @Test
  void silenceAfterTheCommandEarnsNoRefundAndTheThawedTabSendsNothing() {
    rig.tab().freezeOn("send");
    assertThat(rig.await(rig.auto("feed"))).isEqualTo("no-runner");
    rig.tab().thaw();

    assertThat(rig.sentAtMs).isEmpty();
    assertThat(rig.await(rig.auto("feed"))).isEqualTo("auto-limit until 625000");
    assertThat(rig.used("all-5m")).isEqualTo(1);
  }

  @Test
  void proofThatNothingWasSentEarnsARefundAndTheRetryKeepsItsClaim() {
    rig.tab().freezeOn("send");
    rig.clock.after(6_000, rig.tab()::thaw);

    assertThat(rig.await(rig.auto("feed"))).isEqualTo("200");
    assertThat(rig.sentAtMs).containsExactly(6_000L);
    assertThat(rig.used("all-5m")).isEqualTo(1);
    assertThat(rig.journal()).containsExactly("refunded", "sent 200");
    assertThat(rig.await(rig.auto("feed"))).isEqualTo("auto-limit until 606100");
  }

  @Test
  void aTabThatNavigatesMidRequestIsPaidForAndRetriedAfterABackoff() {
    rig.clock.after(50, rig.tab()::navigate);

    assertThat(rig.await(rig.click("feed"))).isEqualTo("200");
    assertThat(rig.sentAtMs).containsExactly(0L, 5_050L);
    assertThat(rig.journal()).containsExactly("sent tab-gone", "sent 200");
  }

  @Test
  void aChallengeThatAFrozenTabHeldIsHeardEvenThoughAnotherTabHasTakenOver() {
    rig.answer(Rig.challenge());
    rig.clock.after(50, rig.tab()::freeze);
    rig.openTab("");
    assertThat(rig.await(rig.click("a"))).isEqualTo("200");
    rig.tab().thaw();

    assertThat(rig.await(rig.click("b"))).isEqualTo("challenge");
    assertThat(rig.sentPaths).containsExactly("a", "a");
  }

  @Test
  void aRunnerWhoseRequestNeverEndsIsGivenNoOther() {
    rig.latencyMs = Millis.HOUR;

    assertThat(rig.await(rig.click("a"))).isEqualTo("no-runner");
    assertThat(rig.clock.monotonicMs()).isEqualTo(50_000);
    assertThat(rig.sentAtMs).containsExactly(0L);

    rig.latencyMs = 100;
    rig.advanceTo(Millis.HOUR);
    assertThat(rig.await(rig.click("b"))).isEqualTo("200");
  }
}
