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
    int index = postIds.indexOf(postId);
    return finished() && index >= 0 && index + 1 < postIds.size()
        ? new Bookmark(series, postIds.get(index + 1), 0, 0, savedMs)
        : this;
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
