package gopher.core.backup;

import gopher.core.json.Json;

/** The first line of a backup. */
public record BackupHeader(String accountId, String accountName, long createdMs) {
  static final String FORMAT = "gopher-backup";
  static final int VERSION = 1;

  static BackupHeader fromJson(Json line) {
    return new BackupHeader(
        line.get("accountId").text(),
        line.get("accountName").text(),
        line.get("createdMs").asLong());
  }

  Json toJson() {
    return Json.object()
        .put("format", FORMAT)
        .put("version", VERSION)
        .put("accountId", accountId)
        .put("accountName", accountName)
        .put("createdMs", createdMs);
  }
}
