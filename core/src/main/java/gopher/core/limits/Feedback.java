package gopher.core.limits;

import gopher.core.json.Named;
import org.jspecify.annotations.Nullable;

/**
 * What came of a request, as far as the limits care.
 *
 * @param waitMs how long the server asked to be left alone; zero if it did not
 * @param allowance what the server says is left of its own budget
 * @param ageMs how long ago the request ended
 */
public record Feedback(Kind kind, long waitMs, @Nullable Allowance allowance, long ageMs) {
  /** The ways in which a request can end. */
  public enum Kind implements Named {
    /** Proven never to have left. */
    NOT_SENT,
    /** No word of it. It may still be in flight. */
    UNKNOWN,
    /** Over without a whole answer: a network error, a time-out or a closed tab. */
    BROKEN,
    /** Any answer that is not one of the refusals below. */
    ANSWERED,
    THROTTLED,
    SERVER_ERROR,
    SIGNED_OUT,
    CHALLENGE,
    BLOCKED
  }

  /** The server will take {@code requests} more in the next {@code forMs}. */
  public record Allowance(int requests, long forMs) {}

  public static Feedback of(Kind kind) {
    return new Feedback(kind, 0, null, 0);
  }
}
