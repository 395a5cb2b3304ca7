package gopher.sandbox.faults;

/**
 * The one setting that a fault takes.
 *
 * @param meaning what it is, or empty text if the fault takes none
 * @param pattern a regular expression for the settings that are allowed
 */
public record Value(String meaning, String usual, String pattern) {
  static final Value NONE = new Value("", "", "");

  static Value number(String unit, long usual) {
    return new Value(unit, Long.toString(usual), "\\d{1,14}");
  }

  static Value positive(String unit, int usual) {
    return new Value(unit + ", 1 or more", Integer.toString(usual), "[1-9]\\d{0,8}");
  }

  static Value status(int usual) {
    return new Value("status, 400 to 599", Integer.toString(usual), "[45]\\d\\d");
  }

  static Value line(String meaning, String usual) {
    return new Value(meaning, usual, ".+");
  }

  static Value answer(String usual) {
    return new Value(
        "a status, then header lines, a blank line and a body",
        usual,
        "[2-5]\\d\\d(\\r?\\n[\\w-]+:.*)*(\\r?\\n(\\r?\\n(?s:.*))?)?");
  }
}
