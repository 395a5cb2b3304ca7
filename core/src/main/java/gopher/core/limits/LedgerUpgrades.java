package gopher.core.limits;

import gopher.core.json.Json;
import gopher.core.json.JsonObject;
import java.util.List;

/** The steps from each version of the stored ledger to the next. */
final class LedgerUpgrades {
  /** Version 1's longest backoff of its own, counted from the deadline of a lease. */
  private static final long LONGEST_OWN_PAUSE_MS = 145_000;

  private LedgerUpgrades() {}

  /**
   * Version 2 knows who wanted each pause, and counts media by the day. All earlier media counts as
   * the open post's.
   */
  static Json toVersion2(Json record) {
    Json old = record.get("state");
    JsonObject state = Json.object().putAll(old);
    boolean throttled = old.get("throttlesInARow").asInt() > 0;
    for (String key : new String[] {"backoff", "mediaBackoff"}) {
      long leftMs =
          old.get(key).get("untilMs").asLong() - old.get("writtenAt").get("steadyMs").asLong();
      boolean asked = leftMs > LONGEST_OWN_PAUSE_MS || (throttled && key.equals("backoff"));
      state.put(key, Json.object().putAll(old.get(key)).put("asked", asked));
    }
    Json usage = old.get("usage");
    state.put("usage", Json.object().putAll(usage).put("media.day", usage.get("media")));
    return Json.object().putAll(record).put("state", state);
  }

  /** Version 3 remembers an outcome for each tab. No tab has the id that the old one gets. */
  static Json toVersion3(Json record) {
    Json old = record.get("state");
    Json settled = Json.object().put("tabId", 0).put("ticket", old.get("settledTicket"));
    Json state = Json.object().putAll(old).put("settled", Json.array(List.of(settled), one -> one));
    return Json.object().putAll(record).put("state", state);
  }
}
