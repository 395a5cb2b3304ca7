package gopher.core.simulation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** One automatic attempt for a subject in ten minutes. Its retries belong to the attempt. */
final class AutoJudge {
  private AutoJudge() {}

  static void judge(Log log) {
    Map<String, Exchange> lastAttempts = new HashMap<>();
    Set<String> attempts = new HashSet<>();
    for (Exchange later : log.exchanges) {
      if (later.path.startsWith(Panels.AUTO) && attempts.add(later.path)) {
        Exchange earlier =
            lastAttempts.put(later.path.substring(0, later.path.indexOf('?')), later);
        if (earlier != null
            && later.remembers(earlier)
            && later.msSince(earlier, earlier.arrivedMs) < 600_000) {
          throw new Violation("ten-minute rule", earlier, later);
        }
      }
    }
  }
}
