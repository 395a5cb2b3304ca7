package gopher.core.simulation;

/** Every wait that the server names, and every budget that it announces, is obeyed. */
final class WaitJudge {
  private WaitJudge() {}

  static void judge(Log log) {
    for (int i = 0; i < log.exchanges.size(); i++) {
      Exchange answer = log.exchanges.get(i);
      judge("server's wait", log, i, new Exchange.Announcement(0, answer.waitMs));
      if (answer.announcement != null) {
        judge("announced budget", log, i, answer.announcement);
      }
      if (answer.response == null
          || answer.response.status == 429
          || answer.response.status >= 500) {
        judge("own backoff", log, i, new Exchange.Announcement(0, 1_000));
      }
    }
  }

  private static void judge(String rule, Log log, int index, Exchange.Announcement said) {
    Exchange earlier = log.exchanges.get(index);
    for (int i = index + 1 + said.remaining(); i < log.exchanges.size(); i++) {
      Exchange later = log.exchanges.get(i);
      if (later.msSince(earlier, PaceJudge.endMs(earlier)) >= said.forMs()) {
        return;
      }
      if (later.isBoundBy(earlier)) {
        throw new Violation(rule, earlier, later);
      }
    }
  }
}
