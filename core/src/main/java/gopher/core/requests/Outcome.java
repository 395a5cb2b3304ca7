package gopher.core.requests;

import gopher.core.json.Json;
import gopher.core.json.Named;

/**
 * A runner's report on one ticket. Only an {@code ANSWER} has a status, headers and a body.
 *
 * @param ageMs how long ago the request ended
 */
public record Outcome(Kind kind, int status, Json headers, String body, int ageMs) {
  /** The ways in which a ticket can end. */
  public enum Kind implements Named {
    ANSWER,
    NETWORK_ERROR,
    TIMED_OUT,
    TOO_LARGE,
    /** The ticket is void and was never used. */
    NOT_SENT,
    /** The page went away while its request was out. */
    TAB_GONE,
    /** No runner can say. */
    UNKNOWN
  }

  public static Outcome of(Kind kind) {
    return new Outcome(kind, 0, Json.absent(), "", 0);
  }

  static Outcome fromJson(Json report) {
    return new Outcome(
        Named.read(Kind.values(), report.get("outcome"), Kind.UNKNOWN),
        report.get("status").asInt(),
        report.get("headers"),
        report.get("body").text(),
        report.get("ageMs").asInt());
  }

  Json toJson() {
    return Json.object()
        .put("outcome", kind)
        .put("status", status)
        .put("headers", headers)
        .put("body", body)
        .put("ageMs", ageMs);
  }
}
