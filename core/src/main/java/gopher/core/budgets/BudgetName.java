package gopher.core.budgets;

import gopher.core.text.Ascii;

/** The names that a budget may have. They are safe in a metric label, a header and a cache key. */
public final class BudgetName {
  public static final String RULE = "1 to 40 lower-case letters, digits, hyphens or underscores";
  private static final int MAX_LENGTH = 40;

  private BudgetName() {}

  public static boolean isValid(String name) {
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      boolean allowed =
          (letter >= 'a' && letter <= 'z')
              || Ascii.isDigit(letter)
              || letter == '-'
              || letter == '_';
      if (!allowed) {
        return false;
      }
    }
    return !name.isEmpty() && name.length() <= MAX_LENGTH;
  }
}
