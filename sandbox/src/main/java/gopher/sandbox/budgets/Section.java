package gopher.sandbox.budgets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** One section of an INI file, whose keys are read without regard to case. */
final class Section {
  private static final List<String> TRUE = List.of("true", "t", "yes", "y", "on", "1");
  private static final List<String> FALSE = List.of("false", "f", "no", "n", "off", "0");

  private final String name;
  private final Map<String, String> unread = new LinkedHashMap<>();
  private final List<String> asked = new ArrayList<>();

  Section(String name) {
    this.name = name;
  }

  /** A later value for a key replaces an earlier one. */
  void put(String key, String value) {
    unread.put(key.toUpperCase(Locale.ROOT), value.strip());
  }

  /** An empty value means the default. The library leaves a comment in an otherwise empty one. */
  String text(String key, String usual) {
    asked.add(key);
    String value = unread.remove(key);
    return value == null || value.matches("([;#].*)?") ? usual : value;
  }

  /** The library only sees a comment after a space. No number or word can hold ; or # anyway. */
  String word(String key, String usual) {
    return text(key, usual).replaceFirst("\\s*[;#].*", "");
  }

  List<String> list(String key, String usual) {
    String value = text(key, usual);
    if (!value.matches("[^;#]*") || Pattern.compile("[^,\\s]\\s+[^,\\s]").matcher(value).find()) {
      throw invalid(key, value, "a list with commas between its items");
    }
    return Arrays.stream(value.split(",", -1))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** Every boolean is false by default. */
  boolean isOn(String key) {
    String value = word(key, "false");
    String lower = value.toLowerCase(Locale.ROOT);
    if (!TRUE.contains(lower) && !FALSE.contains(lower)) {
      throw invalid(key, value, "true or false");
    }
    return TRUE.contains(lower);
  }

  int number(String key, int usual, int least, int most) {
    String value = word(key, Integer.toString(usual));
    if (!value.matches("\\+?\\d{1,18}")
        || Long.parseLong(value) < least
        || Long.parseLong(value) > most) {
      throw invalid(key, value, "a whole number from " + least + " to " + most);
    }
    return Integer.parseInt(value);
  }

  /** A misspelt key would otherwise leave its default in force. */
  void refuseUnreadKeys() {
    if (!unread.isEmpty()) {
      throw refused(
          "has no key named "
              + String.join(" or ", unread.keySet())
              + ". Its keys are "
              + String.join(", ", asked)
              + ".");
    }
  }

  IllegalArgumentException invalid(String key, String value, String allowed) {
    return refused(key + " must be " + allowed + ", not \"" + value + "\".");
  }

  IllegalArgumentException refused(String why) {
    return new IllegalArgumentException("[" + name + "] " + why);
  }
}
