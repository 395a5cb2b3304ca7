package gopher.sandbox.world;

import gopher.core.json.Named;
import org.jspecify.annotations.Nullable;

/** An account's place among a creator's members. */
public enum Standing implements Named {
  FREE(Access.MEMBERS, null),
  /** Used to pay, and is now a free member. */
  FORMER(Access.MEMBERS, "former_patron"),
  DECLINED(Access.MEMBERS, "declined_patron"),
  PAID(Access.PAID, "active_patron"),
  TOP_TIER(Access.TOP_TIER, "active_patron"),
  NOT_A_MEMBER(Access.PUBLIC, null);

  private final Access reach;
  private final @Nullable String patronStatus;

  Standing(Access reach, @Nullable String patronStatus) {
    this.reach = reach;
    this.patronStatus = patronStatus;
  }

  /** The most restricted posts that this standing opens. */
  public Access reach() {
    return reach;
  }

  public @Nullable String patronStatus() {
    return patronStatus;
  }

  public boolean isFree() {
    return this == FREE || this == FORMER;
  }
}
