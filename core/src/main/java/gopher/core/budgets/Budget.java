package gopher.core.budgets;

import gopher.core.json.Named;

/**
 * A named allowance of units per window: the one engine behind the extension's limits and the
 * sandbox's. It holds no state. A caller keeps a {@link Usage}, asks for a {@link #charge} before
 * the work starts, and stores the usage that comes back.
 */
public record Budget(String name, int limit, long windowMs, Window window, Mode mode) {
  public static final int MAX_WINDOW_SECONDS = 31_536_000;

  /** How spent units come back. */
  public enum Window implements Named {
    /** Each unit returns one window after it was spent, so the limit holds in every span. */
    SLIDING,
    /** All units return at each multiple of the window since the Unix epoch. */
    FIXED
  }

  /** Whether going over the limit is refused or only reported. */
  public enum Mode implements Named {
    ENFORCE,
    OBSERVE
  }

  /** What became of a charge. */
  public enum Result implements Named {
    ADMITTED,
    REFUSED,
    WOULD_REFUSE,
    ERROR
  }

  /**
   * The answer to a charge.
   *
   * @param usage what to store; it only differs from the old usage if the charge was admitted
   * @param resetMs when a charge that did not fit will fit; after one that did, when units return
   */
  public record Verdict(Result result, Usage usage, int remaining, long resetMs) {}

  /**
   * Units that do not fit are never counted, in either mode. That is why an observing budget
   * reports exactly the requests that it would refuse if it were enforced.
   */
  public Verdict charge(Usage usage, int units, long nowMs) {
    Usage live = live(usage, nowMs);
    int excess = live.units() + units - limit;
    if (excess > 0) {
      Result result = mode == Mode.ENFORCE ? Result.REFUSED : Result.WOULD_REFUSE;
      return new Verdict(
          result, usage, Math.max(0, limit - live.units()), returnMs(live, excess, nowMs));
    }
    Usage charged = live.plus(stampMs(nowMs), units);
    return new Verdict(Result.ADMITTED, charged, -excess, returnMs(charged, 1, nowMs));
  }

  /** Gives back an admitted charge for work that never started. */
  public Usage refund(Usage usage, int units, long chargedMs) {
    return usage.minus(stampMs(chargedMs), units);
  }

  /** Moves an admitted charge to the latest time at which the other side can have seen the work. */
  public Usage postpone(Usage usage, int units, long chargedMs, long seenMs) {
    return window == Window.FIXED ? usage : refund(usage, units, chargedMs).plus(seenMs, units);
  }

  public int used(Usage usage, long nowMs) {
    return live(usage, nowMs).units();
  }

  /** When a full budget has room again, or when any other next falls. */
  public long returnMs(Usage usage, long nowMs) {
    Usage live = live(usage, nowMs);
    return returnMs(live, Math.max(1, live.units() + 1 - limit), nowMs);
  }

  private Usage live(Usage usage, long nowMs) {
    return usage.after(nowMs - windowMs);
  }

  /** Stamping a fixed window's charges with its start makes them all expire at its end. */
  private long stampMs(long atMs) {
    return window == Window.FIXED ? atMs - atMs % windowMs : atMs;
  }

  private long returnMs(Usage live, int units, long nowMs) {
    return live.stampOfUnit(units).orElse(stampMs(nowMs)) + windowMs;
  }
}
