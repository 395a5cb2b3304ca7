package gopher.core.settings;

import gopher.core.budgets.Budget;
import gopher.core.json.Named;
import gopher.core.time.Millis;

/** A length of time as people say it: 5 minutes, 1 day. */
public record Span(int count, Span.Measure measure) {
  /** The units on offer, shortest first. */
  public enum Measure implements Named {
    SECONDS(Millis.SECOND),
    MINUTES(Millis.MINUTE),
    HOURS(Millis.HOUR),
    DAYS(Millis.DAY);

    private final long lengthMs;

    Measure(long lengthMs) {
      this.lengthMs = lengthMs;
    }

    /** How many make up the longest window that a budget may have. */
    public int mostInAWindow() {
      return (int) (Budget.MAX_WINDOW_SECONDS * Millis.SECOND / lengthMs);
    }
  }

  /** In the largest unit that leaves no remainder. */
  public static Span of(long lengthMs) {
    Measure largest = Measure.SECONDS;
    for (Measure measure : Measure.values()) {
      if (lengthMs % measure.lengthMs == 0) {
        largest = measure;
      }
    }
    return new Span((int) (lengthMs / largest.lengthMs), largest);
  }

  public long lengthMs() {
    return count * measure.lengthMs;
  }
}
