package gopher.core.messages;

import gopher.core.json.Named;

/** Why a request to the worker failed. */
public enum Failure implements Named {
  NO_TAB,
  /** A Patreon tab is open but does not answer. */
  NO_RUNNER,
  SIGNED_OUT,
  CHALLENGE,
  BLOCKED,
  /** Ten 429s in a row. */
  THROTTLED,
  OFFLINE,
  SERVER,
  UNREADABLE,
  NOT_FOUND,
  /** The ledger cannot be read or written, so nothing may be sent. */
  UNAVAILABLE,
  /** The library cannot be written, as on a full disk. */
  STORAGE,
  /** A stored record is in the format of a later release, and is left as it is. */
  NEWER,
  /** The user has paused automatic work. */
  PAUSED,
  BAD_MESSAGE
}
