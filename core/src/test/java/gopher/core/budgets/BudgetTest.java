package gopher.core.budgets;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.budgets.Budget.Mode;
import gopher.core.budgets.Budget.Result;
import gopher.core.budgets.Budget.Verdict;
import gopher.core.budgets.Budget.Window;
import gopher.core.budgets.Usage.Spend;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BudgetTest {
  private static final Budget SLIDING = new Budget("feed", 3, 1_000, Window.SLIDING, Mode.ENFORCE);
  private static final Budget FIXED = new Budget("feed", 3, 1_000, Window.FIXED, Mode.ENFORCE);

  private Usage usage = Usage.NONE;

  /** Charges, keeps the usage, and gives the result, the units left and the reset time. */
  private String charge(Budget budget, int units, long nowMs) {
    Verdict verdict = budget.charge(usage, units, nowMs);
    usage = verdict.usage();
    return verdict.result().wireName() + " " + verdict.remaining() + " " + verdict.resetMs();
  }

  @Test
  void aSlidingUnitReturnsExactlyOneWindowAfterItWasSpent() {
    assertThat(charge(SLIDING, 1, 5_100)).isEqualTo("admitted 2 6100");
    assertThat(charge(SLIDING, 1, 5_400)).isEqualTo("admitted 1 6100");
    assertThat(charge(SLIDING, 1, 5_900)).isEqualTo("admitted 0 6100");
    assertThat(charge(SLIDING, 1, 6_099)).isEqualTo("refused 0 6100");
    assertThat(charge(SLIDING, 1, 6_100)).isEqualTo("admitted 0 6400");
    assertThat(charge(SLIDING, 1, 6_101)).isEqualTo("refused 0 6400");
    assertThat(usage.spends())
        .containsExactly(new Spend(5_400, 1), new Spend(5_900, 1), new Spend(6_100, 1));
  }

  @Test
  void aFixedWindowEndsAtAMultipleOfItsLength() {
    assertThat(charge(FIXED, 1, 5_000)).isEqualTo("admitted 2 6000");
    assertThat(charge(FIXED, 2, 5_998)).isEqualTo("admitted 0 6000");
    assertThat(charge(FIXED, 1, 5_999)).isEqualTo("refused 0 6000");
    assertThat(charge(FIXED, 3, 6_000)).isEqualTo("admitted 0 7000");
    assertThat(usage.spends()).containsExactly(new Spend(6_000, 3));
  }

  @Test
  void aLargeChargeWaitsUntilEnoughUnitsHaveReturned() {
    charge(SLIDING, 1, 100);
    charge(SLIDING, 1, 300);
    assertThat(charge(SLIDING, 2, 500)).isEqualTo("refused 1 1100");
    assertThat(charge(SLIDING, 3, 500)).isEqualTo("refused 1 1300");
    assertThat(charge(SLIDING, 1, 500)).isEqualTo("admitted 0 1100");
  }

  @Test
  void aChargeOverTheWholeLimitIsToldToWaitAWindow() {
    assertThat(charge(SLIDING, 4, 5_250)).isEqualTo("refused 3 6250");
    assertThat(charge(FIXED, 4, 5_250)).isEqualTo("refused 3 6000");
    assertThat(usage).isEqualTo(Usage.NONE);
  }

  @Test
  void aLoweredLimitLeavesNothingRatherThanLessThanNothing() {
    usage = Usage.NONE.plus(100, 1).plus(200, 1).plus(300, 3);
    assertThat(charge(SLIDING, 1, 400)).isEqualTo("refused 0 1300");
  }

  @Test
  void aClockThatStepsBackGivesNoUnitsBack() {
    charge(SLIDING, 3, 9_000);
    assertThat(charge(SLIDING, 1, 2_000)).isEqualTo("refused 0 10000");
  }

  @Test
  void usedCountsOnlyTheCurrentWindow() {
    usage = Usage.NONE.plus(100, 2).plus(600, 1);
    assertThat(
            LongStream.of(1_099, 1_100, 1_599, 1_600).mapToInt(nowMs -> SLIDING.used(usage, nowMs)))
        .containsExactly(3, 1, 1, 0);
  }

  @Test
  void aRefundReturnsOnlyTheUnitsOfItsOwnCharge() {
    usage = Usage.NONE.plus(100, 2).plus(200, 1);
    assertThat(SLIDING.refund(usage, 1, 100).spends())
        .containsExactly(new Spend(100, 1), new Spend(200, 1));
    assertThat(SLIDING.refund(usage, 2, 100).spends()).containsExactly(new Spend(200, 1));
    assertThat(SLIDING.refund(usage, 5, 200).spends()).containsExactly(new Spend(100, 2));
    assertThat(SLIDING.refund(usage, 1, 150)).isEqualTo(usage);
  }

  @Test
  void aLateRefundDoesNotEnlargeTheNextFixedWindow() {
    charge(FIXED, 2, 5_900);
    assertThat(FIXED.used(FIXED.refund(usage, 1, 5_900), 5_950)).isEqualTo(1);
    charge(FIXED, 3, 6_100);
    assertThat(FIXED.used(FIXED.refund(usage, 1, 5_900), 6_200)).isEqualTo(3);
  }

  @Test
  void postponingMovesASlidingChargeAndLeavesAFixedOne() {
    usage = Usage.NONE.plus(1_000, 3);
    assertThat(SLIDING.postpone(usage, 2, 1_000, 1_700).spends())
        .containsExactly(new Spend(1_000, 1), new Spend(1_700, 2));
    assertThat(FIXED.postpone(usage, 2, 1_000, 1_700)).isEqualTo(usage);
  }

  @Test
  void spendsStayInOrderWithOneEntryForEachInstant() {
    usage = Usage.NONE.plus(300, 1).plus(100, 2).plus(200, 4).plus(100, 8).plus(300, 16);
    assertThat(usage.spends())
        .containsExactly(new Spend(100, 10), new Spend(200, 4), new Spend(300, 17));
  }

  @ParameterizedTest
  @EnumSource(Window.class)
  void observingReportsExactlyWhatEnforcingRefuses(Window window) {
    Budget enforcing = new Budget("feed", 7, 1_000, window, Mode.ENFORCE);
    Budget observing = new Budget("feed", 7, 1_000, window, Mode.OBSERVE);
    Usage observed = Usage.NONE;
    Set<Result> seen = new HashSet<>();
    Random random = new Random(1);
    for (long nowMs = 0; nowMs < 100_000; nowMs += random.nextInt(400)) {
      int units = 1 + random.nextInt(3);
      Verdict enforced = enforcing.charge(usage, units, nowMs);
      Verdict reported = observing.charge(observed, units, nowMs);
      assertThat(reported.result())
          .isEqualTo(enforced.result() == Result.REFUSED ? Result.WOULD_REFUSE : Result.ADMITTED);
      seen.add(reported.result());
      usage = enforced.usage();
      observed = reported.usage();
    }
    assertThat(seen).containsExactlyInAnyOrder(Result.ADMITTED, Result.WOULD_REFUSE);
  }
}
