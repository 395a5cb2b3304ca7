package gopher.core.posts;

import gopher.core.json.Json;
import gopher.core.json.JsonObject;

/** A campaign, as Patreon describes it. Absent text is empty. */
public record Creator(String id, String name, String url, String creates, String avatarUrl) {
  public static Creator fromJson(Json stored) {
    return new Creator(
        stored.get("id").text(),
        stored.get("name").text(),
        stored.get("url").text(),
        stored.get("creates").text(),
        stored.get("avatarUrl").text());
  }

  public JsonObject toJson() {
    return Json.object()
        .put("id", id)
        .put("name", name)
        .put("url", url)
        .put("creates", creates)
        .put("avatarUrl", avatarUrl);
  }
}
