package gopher.core.messages;

import gopher.core.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Refresh that the user pressed and that failed for want of a tab or a sign-in. The worker sends
 * it again, as the user's, once that is mended. A status has it as {@code heldRefresh}.
 *
 * @param reply how its latest attempt ended
 * @param retryMs when it is sent again; null if it waits for the user, or is over
 */
public record HeldRefresh(Message.Refresh message, Reply reply, @Nullable Long retryMs) {
  /** Whether a Refresh that ends like this is held. */
  public static boolean isObstacle(Reply reply) {
    return reply instanceof Reply.Failed failed
        && List.of(Failure.NO_TAB, Failure.NO_RUNNER, Failure.SIGNED_OUT).contains(failed.reason());
  }

  /** False once {@code reply} is its last. */
  public boolean isPending() {
    return isObstacle(reply) || reply instanceof Reply.Wait;
  }

  public boolean waitsFor(Failure obstacle) {
    return reply instanceof Reply.Failed failed && failed.reason() == obstacle;
  }

  public boolean fellDueBetween(long afterMs, long untilMs) {
    return retryMs != null && retryMs > afterMs && retryMs <= untilMs;
  }

  public HeldRefresh dueAt(long wallMs) {
    return new HeldRefresh(message, reply, wallMs);
  }

  public static @Nullable HeldRefresh fromJson(Json stored) {
    Message.Refresh message = MessageReader.refresh(stored.get("message"));
    return message == null
        ? null
        : new HeldRefresh(
            message, Reply.fromJson(stored.get("reply")), stored.get("retryMs").longOrNull());
  }

  public Json toJson() {
    return Json.object()
        .put("message", message.toJson())
        .put("reply", reply.toJson())
        .put("retryMs", Json.ofNullable(retryMs));
  }
}
