package gopher.core.limits;

import gopher.core.json.Named;

/** Why a request is wanted. */
public enum Purpose implements Named {
  REFRESH,
  /** The reader needs newly signed links for one post. */
  RENEW,
  MEDIA,
  AUTO_CHECK,
  /** A look at one creator's own list, to test the stream or to read posts again. */
  CREATOR_CHECK,
  CATALOGUE;

  public boolean isBackground() {
    return this == AUTO_CHECK || this == CREATOR_CHECK || this == CATALOGUE;
  }
}
