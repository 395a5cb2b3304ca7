package gopher.core.simulation;

import java.util.List;

/**
 * 30, 200 and 1,000 in any five minutes, hour and day, and two thirds of each in the background.
 */
final class BudgetJudge {
  record Limit(int all, int background, long windowMs) {}

  static final Limit FIVE_MINUTES = new Limit(30, 20, 300_000);
  static final Limit HOUR = new Limit(200, 133, 3_600_000);
  static final Limit DAY = new Limit(1_000, 666, 86_400_000);
  static final List<Limit> LIMITS = List.of(FIVE_MINUTES, HOUR, DAY);

  private BudgetJudge() {}

  static void judge(Log log) {
    List<Exchange> background = log.exchanges.stream().filter(Exchange::isBackground).toList();
    for (Limit limit : LIMITS) {
      judge("budget", log.exchanges, limit.all(), limit);
      judge("background budget", background, limit.background(), limit);
    }
  }

  private static void judge(String rule, List<Exchange> exchanges, int most, Limit limit) {
    for (int i = most; i < exchanges.size(); i++) {
      Exchange earlier = exchanges.get(i - most);
      Exchange later = exchanges.get(i);
      if (later.msSince(earlier, earlier.arrivedMs) < limit.windowMs()
          && (limit.equals(FIVE_MINUTES) || later.remembers(earlier))) {
        throw new Violation(rule + " of " + most, earlier, later);
      }
    }
  }
}
