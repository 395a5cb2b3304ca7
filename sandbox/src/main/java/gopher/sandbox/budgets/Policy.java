package gopher.sandbox.budgets;

import gopher.core.budgets.Budget;
import gopher.core.time.Millis;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * One {@code [codefloe.ratelimit.NAME]} section that is switched on.
 *
 * @param anonymous the allowance of each address, if anonymous requests are limited at all
 * @param exemptAccounts in lower case
 * @param announced whether admitted answers carry the RateLimit headers too
 */
record Policy(
    Budget authenticated,
    Optional<Budget> anonymous,
    Set<String> exemptAccounts,
    boolean announced) {
  private static final String ADMINISTRATOR = "admin";

  /** Nothing, if this client is never limited. Account names are compared without case. */
  Optional<Budget> budgetFor(Optional<String> account) {
    if (account.isEmpty()) {
      return anonymous;
    }
    String name = account.get().toLowerCase(Locale.ROOT);
    return name.equals(ADMINISTRATOR) || exemptAccounts.contains(name)
        ? Optional.empty()
        : Optional.of(authenticated);
  }

  @Override
  public String toString() {
    return authenticated.limit()
        + " for an account and "
        + anonymous.map(budget -> String.valueOf(budget.limit())).orElse("no limit")
        + " for an address in "
        + authenticated.windowMs() / Millis.SECOND
        + " s"
        + (authenticated.mode() == Budget.Mode.OBSERVE ? "; observing only" : "")
        + (announced ? "; announced" : "")
        + (exemptAccounts.isEmpty()
            ? ""
            : "; exempt: " + String.join(", ", exemptAccounts.stream().sorted().toList()));
  }
}
