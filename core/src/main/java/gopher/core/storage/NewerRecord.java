package gopher.core.storage;

import gopher.core.json.Json;
import gopher.core.messages.Failure;
import gopher.core.messages.Reply;

/** A stored record is in the format of a later release. It must be neither read nor replaced. */
public final class NewerRecord extends RuntimeException {
  /** {@code name} goes into bug reports, so it must not hold an id. */
  public NewerRecord(String name) {
    super("A newer Gopher wrote \"" + name + "\".");
  }

  /** Every reader starts with this. Every writer reads first, so it guards them too. */
  public static void refuse(Json stored, int knownVersion, String name) {
    if (stored.get("version").number() > knownVersion) {
      throw new NewerRecord(name);
    }
  }

  /** The reply to a failure of storage, which is {@code otherwise} unless this is its cause. */
  public static Reply replyTo(Throwable cause, Reply otherwise) {
    return cause instanceof NewerRecord
        ? new Reply.Failed(Failure.NEWER, "" + cause.getMessage())
        : otherwise;
  }
}
