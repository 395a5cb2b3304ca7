package gopher.core.limits;

import gopher.core.time.Millis;

/**
 * The one request that may be in flight.
 *
 * @param ticket the runner's name for it, which works once
 * @param key what was asked, so that the next worker can hand the answer to the same question
 */
public record Lease(String ticket, int tabId, String key, Need need, Charge charge) {
  /** How long a runner honours a ticket. */
  public static final long TICKET_LIFE_MS = 5 * Millis.SECOND;

  /** How long a runner waits for a whole answer. */
  public static final long ANSWER_LIMIT_MS = 20 * Millis.SECOND;

  public static final long LENGTH_MS = TICKET_LIFE_MS + ANSWER_LIMIT_MS;

  /** By then the request has ended or can no longer start. */
  public long deadlineMs() {
    return charge.at().steadyMs() + LENGTH_MS;
  }
}
