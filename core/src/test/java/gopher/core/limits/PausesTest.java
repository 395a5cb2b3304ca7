package gopher.core.limits;

import static gopher.core.limits.Timeline.CATALOGUE;
import static gopher.core.limits.Timeline.CLICK;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.Failure;
import gopher.core.messages.Reply;
import gopher.core.time.Millis;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Backoff, the server's announced budget, and the stops. */
class PausesTest {
  private final Timeline line = new Timeline();

  private long pauseMs() {
    return Limiter.pause(line.ledger, line.now()).untilMs() - line.now().wallMs();
  }

  @ParameterizedTest
  @EnumSource(names = {"THROTTLED", "SERVER_ERROR", "BROKEN"})
  void theOwnBackoffDoublesFromFiveSecondsToTwoMinutes(Feedback.Kind kind) {
    for (long expectedMs : List.of(5_000, 10_000, 20_000, 40_000, 80_000, 120_000, 120_000)) {
      line.send(1, CLICK, kind);
      assertThat(pauseMs()).isEqualTo(expectedMs);
    }
  }

  @Test
  void theBackoffStaysAtTwoMinutesThroughALongOutage() {
    line.send(65, CLICK, Feedback.Kind.SERVER_ERROR);

    assertThat(pauseMs()).isEqualTo(120_000);
  }

  @ParameterizedTest
  @CsvSource({"0, 5000", "1000, 5000", "600000, 600000", "1000000000000000000, 86400000"})
  void thePauseIsTheLongerOfTheOwnAndTheServersUpToADay(long waitMs, long expectedMs) {
    line.send(CLICK, Timeline.throttled(waitMs));
    assertThat(line.ask(CLICK)).isEqualTo("backoff until " + expectedMs);

    line.nowMs = expectedMs;
    assertThat(Limiter.pause(line.ledger, line.now())).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "THROTTLED, 0, true",
    "SERVER_ERROR, 1000, true",
    "SERVER_ERROR, 0, false",
    "BROKEN, 0, false",
    "UNKNOWN, 0, false"
  })
  void patreonAskedOnlyIfItNamedAWaitOrAnswered429(Feedback.Kind kind, long waitMs, boolean asked) {
    line.send(1, CLICK, asked ? Feedback.Kind.SERVER_ERROR : Feedback.Kind.THROTTLED);
    IntStream.range(0, 3).forEach(i -> line.send(CLICK, new Feedback(kind, waitMs, null, 0)));

    Reply.Wait refusal = ((Decision.Wait) line.offer(CLICK)).toReply();
    assertThat(refusal.asked()).isEqualTo(asked);
    assertThat(refusal)
        .isEqualTo(Limiter.pause(line.ledger, line.now()))
        .isEqualTo(Reply.fromJson(refusal.toJson()));
  }

  @Test
  void aSpentAnnouncedCountIsAWaitThatPatreonAskedForWhateverFailsLater() {
    line.send(CLICK, Timeline.announcing(0, 60_000));
    line.settle("earlier", Feedback.Kind.SERVER_ERROR);

    assertThat(Limiter.pause(line.ledger, line.now()).asked()).isTrue();
  }

  @Test
  void aShorterWaitThatArrivesLaterDoesNotShortenThePause() {
    line.send(CLICK, Timeline.throttled(600_000));
    line.settle("earlier", Timeline.throttled(1_000));

    assertThat(pauseMs()).isEqualTo(600_000);
  }

  @Test
  void onlyASuccessSentAfterThePauseEndsTheDoubling() {
    line.send(2, CLICK, Feedback.Kind.THROTTLED);
    line.settle("earlier", Feedback.Kind.ANSWERED);
    line.send(1, CLICK, Feedback.Kind.THROTTLED);
    assertThat(pauseMs()).isEqualTo(20_000);

    line.send(1, CLICK);
    line.send(1, CLICK, Feedback.Kind.THROTTLED);
    assertThat(pauseMs()).isEqualTo(5_000);
  }

  @Test
  void anOutcomeThatIsReportedTwiceCountsOnce() {
    String ticket = line.open(CLICK);
    line.settle(ticket, Feedback.Kind.THROTTLED);
    line.settle(ticket, Feedback.Kind.THROTTLED);

    assertThat(pauseMs()).isEqualTo(5_000);
  }

  @Test
  void anOutcomeThatWasGivenUpForLostIsStillHeeded() {
    String ticket = line.open(CLICK);
    line.settle(ticket, Feedback.Kind.UNKNOWN);
    line.nowMs = 40_000;
    line.settle(ticket, new Feedback(Feedback.Kind.THROTTLED, 600_000, null, 39_000));

    assertThat(line.ask(CLICK)).isEqualTo("backoff until 601000");
  }

  @Test
  void anAnnouncedCountIsSpentAndThenNothingLeavesUntilItsReset() {
    line.send(CLICK, Timeline.announcing(2, 60_000));
    line.send(2, CLICK);

    assertThat(line.nowMs).isEqualTo(1_800);
    assertThat(line.ask(CLICK)).isEqualTo("backoff until 60000");
  }

  @Test
  void aGenerousAnnouncementLoosensNothing() {
    IntStream.range(0, 30).forEach(i -> line.send(CLICK, Timeline.announcing(5_000, 1_000)));

    assertThat(line.ask(CLICK)).isEqualTo("budget until 300000");
  }

  @Test
  void anAbsurdResetIsCutToADay() {
    line.send(CLICK, Timeline.announcing(0, 400 * Millis.DAY));

    assertThat(pauseMs()).isEqualTo(86_400_000);
  }

  @Test
  void aCountThatAThawedTabOffersAgainCostsNoWaitWhateverOtherTabsHaveSent() {
    String ticket = line.open(CLICK);
    line.settleIn(2, ticket, Timeline.announcing(99, 600_000));
    line.send(20, CLICK);

    line.settleIn(2, ticket, Timeline.announcing(99, 600_000));

    assertThat(Limiter.pause(line.ledger, line.now())).isNull();
  }

  @Test
  void aRefusalIsHeededFromATabThatSeemedGone() {
    String ticket = line.open(CLICK);
    line.settleIn(2, ticket, Feedback.of(Feedback.Kind.BROKEN));
    line.send(1, CLICK);

    line.settleIn(2, ticket, Feedback.of(Feedback.Kind.CHALLENGE));

    assertThat(line.ledger.stop()).isEqualTo(Failure.CHALLENGE);
  }

  @Test
  void onlyTheLatestSixteenTabsOutcomesAreRemembered() {
    for (int tab = 0; tab <= 16; tab++) {
      line.settleIn(tab, "of tab " + tab, Feedback.of(Feedback.Kind.ANSWERED));
    }

    assertThat(line.ledger.hasSettled("of tab 0")).isFalse();
    assertThat(line.ledger.hasSettled("of tab 1")).isTrue();
  }

  @Test
  void aCountThatComesLateIsTakenAsSpentAndCannotReplaceANewerOne() {
    line.send(CLICK, Timeline.announcing(1, 60_000));
    line.settle("earlier", Timeline.announcing(9, 20_000));
    assertThat(line.ask(CLICK)).isEqualTo("backoff until 20000");

    line.send(1, CLICK);
    assertThat(line.ask(CLICK)).isEqualTo("backoff until 60000");
  }

  @Test
  void tenRefusalsInARowStopEverythingAndResumeKeepsThePause() {
    line.send(10, CLICK, Feedback.Kind.THROTTLED);
    assertThat(line.ask(CLICK)).isEqualTo("throttled");

    line.ledger = Limiter.resume(line.ledger);
    assertThat(line.ask(CLICK)).isEqualTo("backoff until 755000");
    line.send(9, CLICK, Feedback.Kind.THROTTLED);
    assertThat(line.ledger.stop()).isNull();
  }

  @Test
  void aGoodAnswerEndsTheRowButAnIdleResumeDoesNot() {
    line.send(9, CLICK, Feedback.Kind.THROTTLED);
    line.send(1, CLICK);
    line.send(9, CLICK, Feedback.Kind.THROTTLED);
    line.ledger = Limiter.resume(line.ledger);
    line.send(1, CLICK, Feedback.Kind.THROTTLED);

    assertThat(line.ask(CLICK)).isEqualTo("throttled");
  }

  @Test
  void aWaitThatCameWithAChallengeOutlastsResume() {
    line.send(CLICK, new Feedback(Feedback.Kind.CHALLENGE, 90_000, null, 0));
    line.ledger = Limiter.resume(line.ledger);

    assertThat(line.ask(CATALOGUE)).isEqualTo("backoff until 90000");
  }

  @Test
  void aLateSignOutDoesNotSoftenABlock() {
    line.send(1, CLICK, Feedback.Kind.BLOCKED);
    line.settle("earlier", Feedback.Kind.SIGNED_OUT);
    line.ledger = Limiter.signedIn(line.ledger);

    assertThat(line.ask(CLICK)).isEqualTo("blocked");
  }
}
