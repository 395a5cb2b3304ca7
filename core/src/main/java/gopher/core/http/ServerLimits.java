package gopher.core.http;

import gopher.core.json.Json;
import gopher.core.limits.Feedback;
import gopher.core.text.Ascii;
import gopher.core.time.Dates;
import gopher.core.time.Millis;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads what an answer says of the server's own limits. What is malformed counts as unsaid. */
final class ServerLimits {
  /** A server may round a time down to the second. */
  private static final long ROUNDING_MS = Millis.SECOND;

  /** How long to trust a count that comes with no reset and no window. */
  private static final long UNSTATED_RESET_MS = 5 * Millis.SECOND;

  private static final long FIRST_EPOCH_SECOND = 1_000_000_000L;
  private static final long FIRST_EPOCH_MILLISECOND = 1_000_000_000_000L;
  private static final List<String> PREFIXES =
      List.of("ratelimit-", "x-ratelimit-", "x-rate-limit-");
  private static final List<Period> PERIODS =
      List.of(
          new Period("-second", Millis.SECOND),
          new Period("-minute", Millis.MINUTE),
          new Period("-hour", Millis.HOUR),
          new Period("-day", Millis.DAY));

  private record Period(String suffix, long lengthMs) {}

  private final Answer answer;
  private final long serverNowMs;
  private Feedback.@Nullable Allowance tightest;

  ServerLimits(Answer answer, long serverNowMs) {
    this.answer = answer;
    this.serverNowMs = serverNowMs;
  }

  /** The longest wait that the headers or the body name; zero if none. */
  long retryAfterMs() {
    long longestMs =
        Math.max(
            delayOrDateMs(answer.header("retry-after")),
            resetMs(answer.header("x-ratelimit-retry-after")).orElse(0));
    List<Json> places = new ArrayList<>(answer.json().get("errors").items());
    places.add(answer.json());
    for (Json place : places) {
      Json seconds = place.get("retry_after_seconds");
      longestMs =
          Math.max(
              longestMs,
              (long) (Math.min(Math.ceil(seconds.number()), FIRST_EPOCH_SECOND) * Millis.SECOND));
      longestMs = Math.max(longestMs, delayOrDateMs(seconds.text()));
    }
    return longestMs;
  }

  /** Of all the policies that the answer reports, the one that leaves least. */
  Feedback.@Nullable Allowance allowance() {
    long windowMs =
        toMs(parameter(answer.header("ratelimit-policy"), "w")).orElse(UNSTATED_RESET_MS);
    for (String prefix : PREFIXES) {
      consider(
          least(answer.header(prefix + "remaining")),
          resetMs(answer.header(prefix + "reset")).orElse(windowMs));
      for (Period period : PERIODS) {
        consider(
            least(answer.header(prefix + "remaining" + period.suffix())),
            resetMs(answer.header(prefix + "reset" + period.suffix())).orElse(period.lengthMs()));
      }
    }
    String combined = answer.header("ratelimit");
    consider(parameter(combined, "remaining"), toMs(parameter(combined, "reset")).orElse(windowMs));
    for (String policy : Ascii.split(combined, ",")) {
      consider(parameter(policy, "r"), toMs(parameter(policy, "t")).orElse(windowMs));
      consider(parameter(policy, "a"), toMs(parameter(policy, "w")).orElse(windowMs));
    }
    return tightest;
  }

  private void consider(OptionalLong remaining, long resetMs) {
    if (remaining.isEmpty()) {
      return;
    }
    int requests = (int) Math.min(remaining.getAsLong(), FIRST_EPOCH_SECOND);
    long forMs = resetMs + ROUNDING_MS;
    if (tightest == null
        || requests < tightest.requests()
        || (requests == tightest.requests() && forMs > tightest.forMs())) {
      tightest = new Feedback.Allowance(requests, forMs);
    }
  }

  /** Repeated headers arrive joined by commas, and a date has a comma of its own. */
  private long delayOrDateMs(String value) {
    List<String> pieces = Ascii.split(value, ",");
    long longestMs = 0;
    for (int i = 0; i < pieces.size(); i++) {
      String piece = pieces.get(i);
      OptionalLong dateMs =
          Dates.parseHttp(
              i > 0 && piece.endsWith("GMT") ? pieces.get(i - 1) + ", " + piece : piece,
              serverNowMs);
      longestMs =
          Math.max(
              longestMs,
              dateMs.isPresent()
                  ? dateMs.getAsLong() - serverNowMs + ROUNDING_MS
                  : toMs(Ascii.number(piece)).orElse(0));
    }
    return longestMs;
  }

  /** A reset may also be an epoch time, in seconds or milliseconds, or an RFC 3339 time. */
  private OptionalLong resetMs(String value) {
    long number = Ascii.number(value).orElse(0);
    OptionalLong atMs =
        number >= FIRST_EPOCH_SECOND
            ? OptionalLong.of(number >= FIRST_EPOCH_MILLISECOND ? number : number * Millis.SECOND)
            : Dates.parseIso(value);
    if (atMs.isPresent()) {
      return OptionalLong.of(Math.max(0, atMs.getAsLong() - serverNowMs));
    }
    long delayMs = delayOrDateMs(value);
    return delayMs > 0 || value.equals("0") ? OptionalLong.of(delayMs) : OptionalLong.empty();
  }

  private static OptionalLong least(String list) {
    OptionalLong least = OptionalLong.empty();
    for (String piece : Ascii.split(list, ",")) {
      OptionalLong number = Ascii.number(piece);
      if (number.isPresent() && number.getAsLong() < least.orElse(Long.MAX_VALUE)) {
        least = number;
      }
    }
    return least;
  }

  private static OptionalLong parameter(String field, String name) {
    for (String piece : Ascii.split(field, ",;")) {
      if (piece.startsWith(name + "=")) {
        return Ascii.number(piece.substring(name.length() + 1));
      }
    }
    return OptionalLong.empty();
  }

  private static OptionalLong toMs(OptionalLong seconds) {
    return seconds.isPresent() ? OptionalLong.of(seconds.getAsLong() * Millis.SECOND) : seconds;
  }
}
