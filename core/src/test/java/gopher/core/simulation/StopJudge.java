package gopher.core.simulation;

import java.util.List;
import java.util.function.Predicate;

/**
 * Nothing follows a challenge, a block or ten 429s in a row until Resume, and no background work
 * follows a sign-out until the user acts.
 */
final class StopJudge {
  private StopJudge() {}

  static void judge(Log log) {
    int throttled = 0;
    for (int i = 0; i < log.exchanges.size(); i++) {
      Response response = log.exchanges.get(i).response;
      throttled = response != null && response.status == 429 ? throttled + 1 : 0;
      if (response == Response.CHALLENGE || response == Response.BLOCK) {
        judge("stop", log, i, i, later -> true);
      } else if (throttled >= 10) {
        judge("stop after ten 429s", log, i - 9, i, later -> true);
      } else if (response == Response.SIGNED_OUT) {
        Exchange earlier = log.exchanges.get(i);
        judge(
            "signed out",
            log,
            i,
            i,
            later -> later.isBackground() && !pressed(log.signIns, earlier, later));
      }
    }
  }

  private static void judge(
      String rule, Log log, int first, int last, Predicate<Exchange> stopped) {
    List<Exchange> causes = log.exchanges.subList(first, last + 1);
    for (Exchange later : log.exchanges.subList(last + 1, log.exchanges.size())) {
      if (pressed(log.resumes, causes.get(0), later)) {
        return;
      }
      if (causes.stream().allMatch(later::isBoundBy) && stopped.test(later)) {
        throw new Violation(rule, log.exchanges.get(last), later);
      }
    }
  }

  private static boolean pressed(List<Log.Press> presses, Exchange earlier, Exchange later) {
    return presses.stream().anyMatch(press -> press.mayLieBetween(earlier, later));
  }
}
