package gopher.core.requests;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.Failure;
import gopher.core.time.Millis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each kind of answer does to the request that got it, and to the next. */
class AnswersTest {
  private final Rig rig = new Rig();

  @Test
  void theWorkerSitsOutAWaitOfFifteenSeconds() {
    rig.answer(Rig.http(429, "retry-after", "15"));

    assertThat(rig.await(rig.click("feed"))).isEqualTo("200");
    assertThat(rig.sentAtMs).containsExactly(0L, 15_100L);
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 503})
  void aWaitOfSixteenSecondsGoesToTheCaller(int status) {
    rig.answer(Rig.http(status, "retry-after", "16"));

    assertThat(rig.await(rig.click("feed"))).isEqualTo("backoff until 16100");
    assertThat(rig.status().pause().untilMs()).isEqualTo(Rig.START_MS + 16_100);
  }

  @Test
  void anUnreadableWaitFallsBackToTheOwnBackoffForThreeTries() {
    Outcome junk = Rig.http(429, "retry-after", "soon");
    rig.answer(junk, junk, junk);

    assertThat(rig.await(rig.click("feed"))).isEqualTo("backoff until 35300");
    assertThat(rig.sentAtMs).containsExactly(0L, 5_100L, 15_200L);
  }

  @Test
  void everyRetryIsPaidFor() {
    rig.answer(Rig.http(500), Rig.http(502), Rig.http(504));

    assertThat(rig.await(rig.click("feed"))).isEqualTo("504");
    assertThat(rig.sentAtMs).containsExactly(0L, 5_100L, 15_200L);
    assertThat(rig.used("all-5m")).isEqualTo(3);
    assertThat(rig.journal()).containsExactly("sent 500", "sent 502", "sent 504");
  }

  @Test
  void aFaultIsReportedAsItselfWhenItsRetryWouldComeTooLate() {
    Outcome offline = Outcome.of(Outcome.Kind.NETWORK_ERROR);
    rig.answer(offline, offline, offline, offline);
    assertThat(rig.await(rig.click("feed"))).isEqualTo("offline");
    rig.advanceTo(35_300);

    assertThat(rig.await(rig.click("feed"))).isEqualTo("offline");
    assertThat(rig.sentAtMs).containsExactly(0L, 5_100L, 15_200L, 35_300L);
    assertThat(rig.journal()).startsWith("sent network-error");
  }

  @ParameterizedTest
  @ValueSource(ints = {302, 404})
  void aRedirectOrAnErrorOfTheCallersIsOneRequestAndNoPause(int status) {
    rig.answer(Rig.http(status, "location", "/api/elsewhere"));

    assertThat(rig.await(rig.click("a"))).isEqualTo(Integer.toString(status));
    rig.await(rig.click("b"));
    assertThat(rig.sentAtMs).containsExactly(0L, 1_000L);
  }

  @ParameterizedTest
  @CsvSource({"TIMED_OUT, timed-out", "TOO_LARGE, too-large"})
  void anAnswerThatOverranIsNotAskedForAgain(Outcome.Kind kind, String result) {
    rig.answer(Outcome.of(kind));

    assertThat(rig.await(rig.click("a"))).isEqualTo(result);
    rig.await(rig.click("b"));
    assertThat(rig.sentAtMs).containsExactly(0L, 5_100L);
  }

  @Test
  void aChallengeCostsOneRequestAndStopsEverythingUntilResume() {
    rig.answer(Rig.challenge());
    assertThat(rig.await(rig.click("a"))).isEqualTo("challenge");
    rig.reloadExtension();
    rig.advanceTo(2 * Millis.DAY);
    rig.clock.await(rig.throttle.signedIn());

    assertThat(rig.await(rig.click("b"))).isEqualTo("challenge");
    assertThat(rig.status().stop()).isEqualTo(Failure.CHALLENGE);
    assertThat(rig.journal()).containsExactly("sent 403", "refused challenge");

    rig.clock.await(rig.throttle.resume());
    assertThat(rig.await(rig.click("c"))).isEqualTo("200");
    assertThat(rig.sentPaths).containsExactly("a", "c");
  }

  @Test
  void aBlockStopsEverything() {
    rig.answer(Rig.http(403));

    assertThat(rig.await(rig.click("a"))).isEqualTo("blocked");
    assertThat(rig.await(rig.click("b"))).isEqualTo("blocked");
    assertThat(rig.sentPaths).containsExactly("a");
  }

  @Test
  void signingOutStopsBackgroundWorkButNotRefresh() {
    rig.answer(Rig.http(401));
    assertThat(rig.await(rig.catalogue("a"))).isEqualTo("signed-out");
    assertThat(rig.await(rig.auto("b"))).isEqualTo("signed-out");
    assertThat(rig.await(rig.click("c"))).isEqualTo("200");

    rig.clock.await(rig.throttle.signedIn());
    assertThat(rig.await(rig.auto("d"))).isEqualTo("200");
    assertThat(rig.sentPaths).containsExactly("a", "c", "d");
  }

  @Test
  void whenNothingRemainsTheAnswerIsUsedAndNothingLeavesUntilTheReset() {
    rig.answer(Rig.http(200, "ratelimit", "\"api\";r=0;t=60"));

    assertThat(rig.await(rig.click("a"))).isEqualTo("200");
    assertThat(rig.await(rig.click("b"))).isEqualTo("backoff until 61100");
  }

  @Test
  void theTenMinutesOfAnAutomaticAttemptRunFromItsLastTry() {
    rig.answer(Rig.http(500));
    assertThat(rig.await(rig.auto("feed"))).isEqualTo("200");
    rig.killWorker();
    rig.advanceTo(599_000);

    assertThat(rig.await(rig.auto("feed"))).isEqualTo("auto-limit until 630100");
    assertThat(rig.await(rig.click("feed"))).isEqualTo("200");
    assertThat(rig.sentAtMs).containsExactly(0L, 5_100L, 599_000L);
  }
}
