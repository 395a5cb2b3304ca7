package gopher.sandbox.world;

import gopher.core.json.Named;

/** Who may read a post, from everyone to the fewest. */
public enum Access implements Named {
  PUBLIC(0),
  MEMBERS(0),
  PAID(500),
  TOP_TIER(2500);

  private final int minCents;

  Access(int minCents) {
    this.minCents = minCents;
  }

  public int minCents() {
    return minCents;
  }
}
