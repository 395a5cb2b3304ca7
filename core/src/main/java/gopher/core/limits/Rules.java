package gopher.core.limits;

import gopher.core.budgets.Budget;
import gopher.core.budgets.BudgetName;
import gopher.core.time.Millis;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The budgets in force. The user's own are only ever added to the built-in ones, and a request must
 * fit them all, so nothing that is stored or sent can loosen a limit.
 */
public final class Rules {
  public static final int MAX_USER_RULES = 10;
  public static final int MAX_USER_LIMIT = 1_000;

  private static final long FIVE_MINUTES_MS = 5 * Millis.MINUTE;
  static final Rule FIVE_MINUTES = sliding("all-5m", Scope.ALL, 30, FIVE_MINUTES_MS);
  private static final Rule HOUR = sliding("all-hour", Scope.ALL, 200, Millis.HOUR);
  private static final Rule DAY = sliding("all-day", Scope.ALL, 1_000, Millis.DAY);

  public static final List<Rule> BUILT_IN =
      List.of(
          FIVE_MINUTES,
          HOUR,
          DAY,
          backgroundShare("background-5m", FIVE_MINUTES),
          backgroundShare("background-hour", HOUR),
          backgroundShare("background-day", DAY),
          sliding("feed", Scope.FEED, 30, FIVE_MINUTES_MS),
          sliding("posts", Scope.POSTS, 30, FIVE_MINUTES_MS),
          sliding("account", Scope.ACCOUNT, 30, FIVE_MINUTES_MS),
          sliding("media", Scope.MEDIA, 120, FIVE_MINUTES_MS));

  /** Why a rule of the user's cannot be used. */
  public enum Flaw {
    NAME_INVALID,
    NAME_TAKEN,
    LIMIT_OUT_OF_RANGE,
    WINDOW_OUT_OF_RANGE,
    TOO_MANY
  }

  private Rules() {}

  /** The built-in rules, then those of {@code userRules} that have no flaw. */
  public static List<Rule> with(List<Rule> userRules) {
    List<Rule> rules = new ArrayList<>(BUILT_IN);
    for (Rule rule : userRules) {
      if (flawOf(rule, rules) == null) {
        rules.add(rule);
      }
    }
    return rules;
  }

  /** Judges a rule as an addition to {@code inForce}, a list that {@link #with} returned. */
  public static @Nullable Flaw flawOf(Rule rule, List<Rule> inForce) {
    Budget budget = rule.budget();
    if (!BudgetName.isValid(budget.name())) {
      return Flaw.NAME_INVALID;
    }
    for (Rule other : inForce) {
      if (other.budget().name().equals(budget.name())) {
        return Flaw.NAME_TAKEN;
      }
    }
    if (budget.limit() < 1 || budget.limit() > MAX_USER_LIMIT) {
      return Flaw.LIMIT_OUT_OF_RANGE;
    }
    if (budget.windowMs() < Millis.SECOND
        || budget.windowMs() > Budget.MAX_WINDOW_SECONDS * Millis.SECOND) {
      return Flaw.WINDOW_OUT_OF_RANGE;
    }
    return inForce.size() >= BUILT_IN.size() + MAX_USER_RULES ? Flaw.TOO_MANY : null;
  }

  /** Two thirds, so that background work always leaves room for a click. */
  private static Rule backgroundShare(String name, Rule whole) {
    return sliding(
        name, Scope.BACKGROUND, whole.budget().limit() * 2 / 3, whole.budget().windowMs());
  }

  private static Rule sliding(String name, Scope scope, int limit, long windowMs) {
    return new Rule(
        scope, new Budget(name, limit, windowMs, Budget.Window.SLIDING, Budget.Mode.ENFORCE));
  }
}
