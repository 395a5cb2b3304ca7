package gopher.core.simulation;

import java.util.List;

/** Every way in which the server can treat a request. */
enum Response {
  OK(200, "{}"),
  REDIRECT(302, ""),
  NOT_FOUND(404, "{}"),
  FORBIDDEN(403, "{\"errors\":[{}]}"),
  THROTTLED(429, ""),
  THROTTLED_WITH_JUNK(429, ""),
  THROTTLED_FOR_SECONDS(429, ""),
  THROTTLED_UNTIL_DATE(429, ""),
  THROTTLED_IN_BODY(429, ""),
  UNAVAILABLE_FOR_SECONDS(503, ""),
  SERVER_ERROR(500, ""),
  SIGNED_OUT(401, "{\"errors\":[{}]}"),
  CHALLENGE(403, "<title>Just a moment...</title>"),
  BLOCK(403, ""),
  TOO_LARGE(200, ""),
  RESET(0, ""),
  HANG(0, "");

  static final List<Response> ALL = List.of(values());

  final int status;
  final String body;

  Response(int status, String body) {
    this.status = status;
    this.body = body;
  }

  boolean isOrdinary() {
    return this == OK || this == REDIRECT || this == NOT_FOUND || this == FORBIDDEN;
  }
}
