package gopher.core.reading;

import gopher.core.json.Json;
import java.util.List;

/**
 * Where the user stopped in a series.
 *
 * @param paragraph the index of the first paragraph in view
 * @param percent how much of the post lies behind
 */
public record Bookmark(Series series, String postId, int paragraph, int percent, long savedMs) {
  public static Bookmark fromJson(Json stored) {
    return new Bookmark(
        Series.fromJson(stored.get("series")),
        stored.get("postId").text(),
        stored.get("paragraph").asInt(),
        stored.get("percent").asInt(),
        stored.get("savedMs").asLong());
  }

  public boolean finished() {
    return percent >= 100;
  }

  /** Where reading goes on: here, or after a finished post at the start of the next, if any. */
  public Bookmark onward(List<String> postIds) {
    List<String> next = following(postIds, 1);
    return finished() && !next.isEmpty() ? atStartOf(next.get(0)) : this;
  }

  /** Up to {@code limit} of the series' posts that come after this one. */
  public List<String> following(List<String> postIds, int limit) {
    int from = postIds.indexOf(postId) + 1;
    return from == 0 ? List.of() : postIds.subList(from, Math.min(postIds.size(), from + limit));
  }

  public Bookmark atStartOf(String otherPostId) {
    return new Bookmark(series, otherPostId, 0, 0, savedMs);
  }

  public Json toJson() {
    return Json.object()
        .put("series", series.toJson())
        .put("postId", postId)
        .put("paragraph", paragraph)
        .put("percent", percent)
        .put("savedMs", savedMs);
  }
}
