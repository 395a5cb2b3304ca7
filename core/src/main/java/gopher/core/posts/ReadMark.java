package gopher.core.posts;

import gopher.core.json.Named;

/** Whether a post is read, and whether that is the user's doing or only how it arrived. */
public enum ReadMark implements Named {
  /** It was old when it arrived, so it counts as read. */
  BACKLOG,
  /** It arrived unread. */
  NEW,
  READ,
  /** The user has marked it unread. */
  UNREAD;

  public boolean isUsers() {
    return this == READ || this == UNREAD;
  }
}
