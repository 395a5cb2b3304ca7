package gopher.core.sync.state;

import gopher.core.json.Json;
import gopher.core.sync.PageSize;
import gopher.core.time.Millis;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tests the stream against the creators' own lists, and looks for upgrades among locked posts. It
 * earns one request, a turn, at a fixed rate, so its cost does not grow with the memberships.
 */
public final class Rotation {
  private static final long TURN_MS = 70 * Millis.MINUTE;
  private static final int MAX_SAVED_TURNS = 6;

  /** Each Refresh puts off the automatic check, which must not put off the rotation for good. */
  private static final long OVERDUE_MS = 3 * Millis.HOUR;

  /** A paid list that has waited this long goes first, in every turn but each fifth. */
  private static final long PAID_LIST_LIFE_MS = 12 * Millis.HOUR;

  private static final int TURNS_A_ROUND = 5;
  private static final long SAMPLE_LIFE_MS = Millis.DAY;

  private static final long LONG_PAGE_LIFE_MS = 7 * Millis.DAY;

  private final PatreonClock clock;

  /** The turns that were earned up to this time have been taken. */
  private long spentToMs;

  private int turnInRound;

  Rotation(Json stored, PatreonClock clock) {
    this.clock = clock;
    spentToMs = stored.isPresent() ? stored.get("spentToMs").asLong() : clock.nowMs();
    turnInRound = stored.get("turnInRound").asInt();
  }

  /** The creator whose list was tried longest ago, paid memberships first among equals. */
  public static @Nullable CreatorState longestUntried(
      List<CreatorState> creators, Predicate<CreatorState> wanted) {
    CreatorState first = null;
    for (CreatorState creator : creators) {
      boolean sooner =
          first == null
              || creator.triedMs() < first.triedMs()
              || (creator.triedMs() == first.triedMs()
                  && creator.membership().compareTo(first.membership()) < 0);
      if (sooner && wanted.test(creator)) {
        first = creator;
      }
    }
    return first;
  }

  public boolean isOverdue() {
    return clock.hasElapsed(OVERDUE_MS, spentToMs);
  }

  /** Wants one list or sample for each turn that has been earned. */
  public void takeTurns(List<CreatorState> followed) {
    spentToMs = Math.max(spentToMs, clock.nowMs() - MAX_SAVED_TURNS * TURN_MS);
    while (clock.nowMs() - spentToMs >= TURN_MS) {
      spentToMs += TURN_MS;
      turnInRound = (turnInRound + 1) % TURNS_A_ROUND;
      takeTurn(followed);
    }
  }

  private void takeTurn(List<CreatorState> followed) {
    CreatorState paid = longestUntried(followed, this::isWaitingPaidList);
    if (paid != null && turnInRound != 0) {
      wantList(paid, Urgency.ROUTINE);
      return;
    }
    CreatorState stalest = longestUntried(followed, Rotation::isInRotation);
    LockSamples.Sample sample = stalestSample(followed);
    if (sample != null && (stalest == null || sample.triedMs < stalest.triedMs())) {
      sample.triedMs = clock.nowMs();
      sample.due = true;
    } else if (stalest != null) {
      wantList(stalest, Urgency.ROUTINE);
    }
  }

  /** Now and then it is a long page, since nothing announces an edit to an older post. */
  public void wantList(CreatorState creator, Urgency urgency) {
    Integer total = creator.count().stated();
    ListState list = creator.list();
    list.want(urgency);
    if (total != null
        && total > PageSize.CHECK
        && list.pass().isAtTop()
        && clock.hasElapsed(LONG_PAGE_LIFE_MS, Math.max(creator.sinceMs(), creator.longPageMs))) {
      creator.longPageMs = clock.nowMs();
      list.startPass().useLargePages();
    }
  }

  private boolean isWaitingPaidList(CreatorState creator) {
    return creator.isPaid()
        && isInRotation(creator)
        && clock.hasElapsed(PAID_LIST_LIFE_MS, creator.triedMs());
  }

  private static boolean isInRotation(CreatorState creator) {
    return !creator.isLeftOutOfStream() && !creator.list().isDue();
  }

  /** Only paid memberships have samples here, since the end of a free one shows by itself. */
  private LockSamples.@Nullable Sample stalestSample(List<CreatorState> followed) {
    LockSamples.Sample stalest = null;
    for (CreatorState creator : followed) {
      for (LockSamples.Sample sample : creator.locks().samples) {
        if (creator.isPaid()
            && clock.hasElapsed(SAMPLE_LIFE_MS, sample.triedMs)
            && (stalest == null || sample.triedMs < stalest.triedMs)) {
          stalest = sample;
        }
      }
    }
    return stalest;
  }

  void correctTimes(LongUnaryOperator correction) {
    spentToMs = correction.applyAsLong(spentToMs);
  }

  Json toJson() {
    return Json.object().put("spentToMs", spentToMs).put("turnInRound", turnInRound);
  }
}
