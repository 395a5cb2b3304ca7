package gopher.core.simulation;

import java.util.Arrays;
import java.util.List;

/**
 * Once the faults have ended, a Refresh leaves as soon as the limits allow. A request that went
 * smoothly counts from its end. One in doubt may count from the end of the faults.
 */
final class ProgressJudge {
  /** For messages, storage and the way to the server. */
  private static final long PLUMBING_MS = 200;

  private static final long LEASE_MS = 25_000;
  private static final long LONGEST_GAP_MS = 1_500;
  private static final long LONGEST_BACKOFF_MS = 120_000;
  private static final long ROUNDING_MS = 1_000;

  private final Log log;
  private final long doubtEndsMs;

  ProgressJudge(Log log, long calmSinceMs) {
    this.log = log;
    this.doubtEndsMs = calmSinceMs + LEASE_MS;
  }

  /** Judges the last request in the log. */
  void judge(long askedMs) {
    Exchange refresh = log.exchanges.get(log.exchanges.size() - 1);
    List<Exchange> before = log.exchanges.subList(0, log.exchanges.size() - 1);
    long lateMs =
        refresh.arrivedMs - Math.max(askedMs, Math.max(pauseEndMs(before), budgetMs(before)));
    if (lateMs > PLUMBING_MS) {
      throw new Violation("time wasted", refresh + " is " + lateMs + " ms late");
    }
  }

  private long pauseEndMs(List<Exchange> before) {
    long endMs = log.phantoms > 0 ? doubtEndsMs + LONGEST_BACKOFF_MS : 0;
    for (int i = 0; i < before.size(); i++) {
      Exchange earlier = before.get(i);
      boolean smooth = isSmooth(earlier);
      long pauseMs = smooth && earlier.response.isOrdinary() ? LONGEST_GAP_MS : LONGEST_BACKOFF_MS;
      pauseMs = Math.max(pauseMs, earlier.waitMs + ROUNDING_MS);
      Exchange.Announcement said = earlier.announcement;
      if (said != null && (!smooth || said.remaining() < before.size() - i + log.phantoms)) {
        pauseMs = Math.max(pauseMs, said.forMs() + ROUNDING_MS);
      }
      endMs = Math.max(endMs, countedMs(earlier) + pauseMs);
    }
    return endMs;
  }

  private long budgetMs(List<Exchange> before) {
    int unseen = log.phantoms + (log.ledgersLost > 0 ? BudgetJudge.FIVE_MINUTES.all() : 0);
    long[] timesMs = new long[before.size() + unseen];
    Arrays.setAll(timesMs, i -> i < before.size() ? countedMs(before.get(i)) : doubtEndsMs);
    Arrays.sort(timesMs);
    long fitsMs = 0;
    for (BudgetJudge.Limit limit : BudgetJudge.LIMITS) {
      if (timesMs.length >= limit.all()) {
        fitsMs = Math.max(fitsMs, timesMs[timesMs.length - limit.all()] + limit.windowMs());
      }
    }
    return fitsMs;
  }

  private long countedMs(Exchange exchange) {
    return isSmooth(exchange)
        ? Math.min(
            Math.max(doubtEndsMs, exchange.acknowledgedMs),
            exchange.acknowledgedMs + log.uncountedMs - exchange.sentIn.uncountedMs())
        : doubtEndsMs;
  }

  private static boolean isSmooth(Exchange exchange) {
    return exchange.response != null && exchange.heardBy != null && exchange.acknowledgedMs != null;
  }
}
