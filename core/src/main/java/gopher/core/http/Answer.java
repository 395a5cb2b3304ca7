package gopher.core.http;

import gopher.core.json.Json;
import gopher.core.limits.Feedback;
import gopher.core.text.Ascii;
import gopher.core.time.Dates;
import java.util.Map;

/**
 * An HTTP answer.
 *
 * @param headers by lower-case name
 * @param text the body as it came
 * @param json the body parsed; absent if it is not JSON
 */
public record Answer(int status, Map<String, String> headers, String text, Json json) {
  public String header(String name) {
    return headers.getOrDefault(name, "").trim();
  }

  /** The server's own time, which cancels an error in the local clock. */
  public long serverTimeMs(long localWallMs) {
    return Dates.parseHttp(header("date"), localWallMs).orElse(localWallMs);
  }

  public Feedback feedback(long localWallMs, long ageMs) {
    ServerLimits limits = new ServerLimits(this, serverTimeMs(localWallMs - ageMs));
    return new Feedback(
        kind(),
        status == 429 || status == 503 ? limits.retryAfterMs() : 0,
        limits.allowance(),
        ageMs);
  }

  private Feedback.Kind kind() {
    if (isChallenge()) {
      return Feedback.Kind.CHALLENGE;
    }
    return switch (status) {
      case 401 -> Feedback.Kind.SIGNED_OUT;
      // Patreon's own refusals explain themselves. One that does not comes from its shield.
      case 403 ->
          json.get("errors").items().isEmpty() ? Feedback.Kind.BLOCKED : Feedback.Kind.ANSWERED;
      case 429 -> Feedback.Kind.THROTTLED;
      default -> status >= 500 ? Feedback.Kind.SERVER_ERROR : Feedback.Kind.ANSWERED;
    };
  }

  /** A JSON body is not searched, because a post may quote any of these. */
  private boolean isChallenge() {
    return Ascii.lowerCase(header("cf-mitigated")).equals("challenge")
        || (!json.isPresent()
            && !text.startsWith("{")
            && (text.contains("_cf_chl_opt")
                || text.contains("<title>Just a moment")
                || text.contains("Attention Required")
                || text.contains("captcha-bypass")));
  }
}
