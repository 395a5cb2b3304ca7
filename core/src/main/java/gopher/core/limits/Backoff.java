package gopher.core.limits;

import gopher.core.time.Millis;

/**
 * The pause that a server's refusals have earned.
 *
 * @param failures refusals and faults since the last good answer; each doubles Gopher's own wait
 */
record Backoff(long untilMs, int failures) {
  static final Backoff NONE = new Backoff(0, 0);

  private static final long FIRST_MS = 5 * Millis.SECOND;
  private static final long LONGEST_OWN_MS = 120 * Millis.SECOND;
  private static final long LONGEST_SERVER_MS = Millis.DAY;
  private static final int DOUBLINGS_TO_LONGEST = 5;

  Backoff afterFailure(long endedMs, long serverWaitMs) {
    long ownMs = Math.min(LONGEST_OWN_MS, FIRST_MS << Math.min(failures, DOUBLINGS_TO_LONGEST));
    return new Backoff(atLeast(endedMs, Math.max(ownMs, serverWaitMs)).untilMs, failures + 1);
  }

  Backoff afterSuccess() {
    return new Backoff(untilMs, 0);
  }

  /** A pause only ever grows. */
  Backoff atLeast(long fromMs, long waitMs) {
    return new Backoff(Math.max(untilMs, boundedEnd(fromMs, waitMs)), failures);
  }

  /** The end of a wait that a server named, cut to what Gopher will believe. */
  static long boundedEnd(long fromMs, long waitMs) {
    return fromMs + Math.min(waitMs, LONGEST_SERVER_MS);
  }
}
