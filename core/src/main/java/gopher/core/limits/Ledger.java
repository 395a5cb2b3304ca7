package gopher.core.limits;

import gopher.core.budgets.Budget;
import gopher.core.budgets.Usage;
import gopher.core.messages.Failure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the limits remember, in steady time. It is a value: the limiters in this package change
 * only a fresh {@link #copy}.
 */
public final class Ledger {
  /** An outcome that has been forgotten and comes again can only tighten the limits. */
  private static final int TABS_REMEMBERED = 16;

  /** By budget name. */
  final Map<String, Usage> usage = new HashMap<>();

  /** When each subject may next have an automatic attempt. */
  final Map<String, Long> claims = new HashMap<>();

  final List<Permit> permits = new ArrayList<>();

  long gapUntilMs;
  Backoff backoff = Backoff.NONE;
  Backoff mediaBackoff = Backoff.NONE;
  int throttlesInARow;
  int mediaThrottlesInARow;

  /** What is left of the server's own budget, until it resets. */
  int allowance;

  long allowanceUntilMs;
  @Nullable Failure stop;
  @Nullable Lease lease;
  Tabless tabless = Tabless.POSSIBLE;

  /**
   * The last outcome that was taken in from each tab, so that none counts twice. A tab that froze
   * before it heard so offers its own again, after any number of other tabs' requests.
   */
  final List<Settled> settled = new ArrayList<>();

  int lastPermitId;

  /** Leave to download one media file. */
  record Permit(int id, Purpose purpose, Charge charge, long deadlineMs) {}

  record Settled(int tabId, String ticket) {}

  public @Nullable Lease lease() {
    return lease;
  }

  public @Nullable Failure stop() {
    return stop;
  }

  public Tabless tabless() {
    return tabless;
  }

  public int used(Budget budget, Moment now) {
    return budget.used(usageOf(budget), now.on(budget));
  }

  /** When units of the budget next come back, in epoch time. */
  public long returnWallMs(Budget budget, Moment now) {
    long nowMs = now.on(budget);
    return now.wallMs() + budget.returnMs(usageOf(budget), nowMs) - nowMs;
  }

  Usage usageOf(Budget budget) {
    return usage.getOrDefault(budget.name(), Usage.NONE);
  }

  boolean hasSettled(String ticket) {
    for (Settled one : settled) {
      if (one.ticket().equals(ticket)) {
        return true;
      }
    }
    return false;
  }

  void noteSettled(int tabId, String ticket) {
    settled.removeIf(earlier -> earlier.tabId() == tabId);
    settled.add(new Settled(tabId, ticket));
    if (settled.size() > TABS_REMEMBERED) {
      settled.remove(0);
    }
  }

  Ledger copy() {
    Ledger copy = new Ledger();
    copy.usage.putAll(usage);
    copy.claims.putAll(claims);
    copy.permits.addAll(permits);
    copy.gapUntilMs = gapUntilMs;
    copy.backoff = backoff;
    copy.mediaBackoff = mediaBackoff;
    copy.throttlesInARow = throttlesInARow;
    copy.mediaThrottlesInARow = mediaThrottlesInARow;
    copy.allowance = allowance;
    copy.allowanceUntilMs = allowanceUntilMs;
    copy.stop = stop;
    copy.lease = lease;
    copy.tabless = tabless;
    copy.settled.addAll(settled);
    copy.lastPermitId = lastPermitId;
    return copy;
  }
}
