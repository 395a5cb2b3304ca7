package gopher.core.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MediaLimiterTest {
  private final Timeline line = new Timeline();

  private String ask() {
    Step<Decision> step = MediaLimiter.admit(line.ledger, line.rules, line.now());
    line.ledger = step.ledger();
    return Timeline.word(step.result());
  }

  private int permit() {
    assertThat(ask()).isEqualTo("go");
    return MediaLimiter.lastPermitId(line.ledger);
  }

  private void end(int permit, Feedback feedback) {
    line.ledger = MediaLimiter.end(line.ledger, permit, feedback, line.now()).ledger();
  }

  private void end(int permit, Feedback.Kind kind) {
    end(permit, Feedback.of(kind));
  }

  private boolean extend(int permit) {
    Step<Boolean> step = MediaLimiter.extend(line.ledger, permit, line.now());
    line.ledger = step.ledger();
    return step.result();
  }

  @Test
  void fourGoAtOnceWithNoGap() {
    assertThat(List.of(permit(), permit(), permit(), permit())).containsExactly(1, 2, 3, 4);
    assertThat(ask()).isEqualTo("budget until 1000");

    end(2, Feedback.Kind.ANSWERED);
    end(3, Feedback.Kind.NOT_SENT);
    assertThat(line.ledger.permits).extracting(Ledger.Permit::id).containsExactly(1, 4);
    assertThat(ask()).isEqualTo("go");
  }

  @Test
  void aHundredAndTwentyGoInFiveMinutesCountedFromTheirEnds() {
    for (int i = 0; i < 120; i++) {
      int permit = permit();
      line.nowMs += 200;
      end(permit, Feedback.Kind.ANSWERED);
    }

    assertThat(ask()).isEqualTo("budget until 300200");
    assertThat(line.ask(Timeline.CLICK)).isEqualTo("go");
  }

  @Test
  void aPermitLapsesAfterTenSecondsUnlessItIsExtended() {
    IntStream.range(0, 4).forEach(i -> permit());
    line.nowMs = 9_999;
    assertThat(extend(1)).isTrue();
    assertThat(ask()).isEqualTo("budget until 10999");

    line.nowMs = 10_000;
    assertThat(extend(2)).isFalse();
    permit();
    assertThat(line.ledger.permits)
        .extracting(Ledger.Permit::deadlineMs)
        .containsExactly(19_999L, 20_000L);
    assertThat(extend(3)).isFalse();
  }

  @Test
  void aSuccessThatBeganBeforeThePauseDoesNotEndTheDoubling() {
    int early = permit();
    end(permit(), Feedback.Kind.THROTTLED);
    end(early, Feedback.Kind.ANSWERED);
    line.nowMs = 5_000;
    end(permit(), Feedback.Kind.SERVER_ERROR);
    assertThat(ask()).isEqualTo("backoff until 15000");

    line.nowMs = 15_000;
    end(permit(), Feedback.Kind.ANSWERED);
    end(permit(), Feedback.Kind.THROTTLED);
    assertThat(ask()).isEqualTo("backoff until 20000");
  }

  @ParameterizedTest
  @CsvSource({"4, go", "3, backoff until 30000"})
  void anAnnouncedCountKeepsRoomForTheDownloadsUnderWay(int remaining, String next) {
    end(permit(), Timeline.announcing(remaining, 30_000));

    assertThat(ask()).isEqualTo(next);
  }

  @Test
  void anExpiredLinkIsNotABlock() {
    end(permit(), Feedback.Kind.BLOCKED);

    assertThat(ask()).isEqualTo("go");
  }

  @ParameterizedTest
  @CsvSource({"CHALLENGE, challenge", "BLOCKED, blocked", "SIGNED_OUT, go", "THROTTLED, go"})
  void mediaStopsWithTheApiButIgnoresItsPausesAndASignOut(Feedback.Kind kind, String next) {
    line.send(1, Timeline.CLICK, kind);

    assertThat(ask()).isEqualTo(next);
  }
}
