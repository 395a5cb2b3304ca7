package gopher.core.settings;

import gopher.core.budgets.Budget;
import gopher.core.limits.Rule;
import gopher.core.limits.Scope;
import gopher.core.text.Ascii;
import java.util.List;

/**
 * A budget as the user has typed it. {@link OwnBudgets#flawOf} judges the rule that it reads as.
 */
public record BudgetDraft(
    String name,
    Scope scope,
    String limit,
    String length,
    Span.Measure measure,
    Budget.Window window,
    Budget.Mode mode) {
  private static final int GROUP_DIGITS = 3;

  /** "Quiet Evenings" becomes {@code quiet-evenings}. */
  public Rule toRule() {
    return new Rule(
        scope,
        new Budget(
            String.join("-", Ascii.split(Ascii.lowerCase(name), " \t")),
            wholeNumber(limit),
            new Span(wholeNumber(length), measure).lengthMs(),
            window,
            mode));
  }

  /**
   * Takes "1,000" and "1 000", but not "1,5" or "1.000". What is no whole number reads as zero,
   * which no range allows.
   */
  private static int wholeNumber(String typed) {
    List<String> groups = Ascii.split(typed, ", '");
    for (int i = 1; i < groups.size(); i++) {
      if (groups.get(i).length() != GROUP_DIGITS) {
        return 0;
      }
    }
    return typed.trim().startsWith(",")
        ? 0
        : (int) Math.min(Integer.MAX_VALUE, Ascii.number(String.join("", groups)).orElse(0));
  }
}
