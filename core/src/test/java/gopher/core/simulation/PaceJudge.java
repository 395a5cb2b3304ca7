package gopher.core.simulation;

/** One request in flight, and 900 ms from the end of one to the start of the next. */
final class PaceJudge {
  private PaceJudge() {}

  static void judge(Log log) {
    for (int i = 1; i < log.exchanges.size(); i++) {
      Exchange earlier = log.exchanges.get(i - 1);
      Exchange later = log.exchanges.get(i);
      long gapMs = later.msSince(earlier, endMs(earlier));
      if (gapMs < 900) {
        throw new Violation(gapMs < 0 ? "two in flight" : "gap", earlier, later);
      }
    }
  }

  /** A frozen tab cannot hang up, so a request that is silent for 20 s counts as over. */
  static long endMs(Exchange exchange) {
    return Math.min(exchange.endedMs, exchange.arrivedMs + 20_000);
  }
}
