package gopher.core.requests;

import gopher.core.limits.Need;

/** A GET of {@code path}, sent from a tab with the given cookies. */
public record Request(String cookieStore, String path, Need need) {
  /** Requests with the same key are identical, and two accounts never share one. */
  String key() {
    return cookieStore + " " + path;
  }
}
