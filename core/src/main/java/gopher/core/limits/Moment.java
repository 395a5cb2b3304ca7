package gopher.core.limits;

import gopher.core.budgets.Budget;

/**
 * One instant on both clocks.
 *
 * @param steadyMs the ledger's own time, in which every limit is measured
 * @param wallMs epoch time, for fixed windows and for what the user is told
 */
public record Moment(long steadyMs, long wallMs) {
  public long wallAt(long otherSteadyMs) {
    return wallMs + otherSteadyMs - steadyMs;
  }

  /** The time on the clock that {@code budget} counts by. */
  long on(Budget budget) {
    return budget.window() == Budget.Window.FIXED ? wallMs : steadyMs;
  }
}
