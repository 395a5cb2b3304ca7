package gopher.core.messages;

import gopher.core.json.Named;

/** Which limit holds a request back. */
public enum WaitReason implements Named {
  /** Patreon asked for a pause, or failed. */
  BACKOFF,
  /** One of Gopher's own limits. */
  BUDGET,
  AUTO_LIMIT
}
