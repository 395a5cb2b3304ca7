package gopher.sandbox.budgets;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** One section of an INI file, whose keys are read without regard to case. */
final class Section {
  private static final List<String> TRUE = List.of("true", "t", "yes", "y", "on", "1");
  private static final List<String> FALSE = List.of("false", "f", "no", "n", "off", "0");

  private final String name;
  private final Map<String, String> unread = new LinkedHashMap<>();

  Section(String name) {
    this.name = name;
  }

  /** A later value for a key replaces an earlier one. */
  void put(String key, String value) {
    unread.put(key.toUpperCase(Locale.ROOT), value.strip());
  }

  /** An empty value means the default. */
  String text(String key, String usual) {
    String value = unread.remove(key);
    return value == null || value.isEmpty() ? usual : value;
  }

  List<String> list(String key, String usual) {
    return Arrays.stream(text(key, usual).split(",", -1))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** Every boolean is false by default. */
  boolean isOn(String key) {
    String value = text(key, "false");
    String word = value.toLowerCase(Locale.ROOT);
    if (!TRUE.contains(word) && !FALSE.contains(word)) {
      throw invalid(key, value, "true or false");
    }
    return TRUE.contains(word);
  }

  int number(String key, int usual, int least, int most) {
    String value = text(key, Integer.toString(usual));
    if (!value.matches("\\+?\\d{1,18}")
        || Long.parseLong(value) < least
        || Long.parseLong(value) > most) {
      throw invalid(key, value, "a whole number from " + least + " to " + most);
    }
    return Integer.parseInt(value);
  }

  Set<String> unreadKeys() {
    return unread.keySet();
  }

  IllegalArgumentException invalid(String key, String value, String allowed) {
    return new IllegalArgumentException(
        "[" + name + "] " + key + " must be " + allowed + ", not \"" + value + "\".");
  }
}
