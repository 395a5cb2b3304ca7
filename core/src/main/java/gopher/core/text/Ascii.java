package gopher.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Text handling for protocols. The JDK's own forms pull over 100 KB into a bundle. */
public final class Ascii {
  /** Larger numbers read as this one, which is safe to multiply by 1,000. */
  private static final long HUGE = 1_000_000_000_000_000L;

  private Ascii() {}

  public static String lowerCase(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = lowerCase(letters[i]);
    }
    return new String(letters);
  }

  public static char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? (char) (letter - 'A' + 'a') : letter;
  }

  public static boolean isDigit(char letter) {
    return letter >= '0' && letter <= '9';
  }

  /** Reads one or more digits, with no sign, space or fraction. */
  public static OptionalLong number(String digits) {
    long value = 0;
    for (int i = 0; i < digits.length(); i++) {
      if (!isDigit(digits.charAt(i))) {
        return OptionalLong.empty();
      }
      value = Math.min(HUGE, value * 10 + (digits.charAt(i) - '0'));
    }
    return digits.isEmpty() ? OptionalLong.empty() : OptionalLong.of(value);
  }

  /** The trimmed, non-empty pieces between any of the {@code separators}. */
  public static List<String> split(String text, String separators) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || separators.indexOf(text.charAt(i)) >= 0) {
        String piece = text.substring(start, i).trim();
        if (!piece.isEmpty()) {
          pieces.add(piece);
        }
        start = i + 1;
      }
    }
    return pieces;
  }
}
