package gopher.core.search;

import java.util.List;

/** Steps through the folded words of a text without allocating one string for each. */
final class Words {
  /** Longer words are told apart by their first letters only. */
  private static final int MAX_LETTERS = 48;

  private final String text;
  private final Alphabet alphabet;
  private final char[] letters = new char[MAX_LETTERS];
  private int length;
  private int start;
  private int end;
  private Alphabet.Role role = Alphabet.Role.SEPARATOR;

  Words(String text, Alphabet alphabet) {
    this.text = text;
    this.alphabet = alphabet;
  }

  /** Moves to the next word, if there is one. */
  boolean next() {
    length = 0;
    int at = end;
    while (at < text.length()) {
      int codePoint = text.codePointAt(at);
      Alphabet.Folded folded = alphabet.fold(codePoint);
      if (length == 0) {
        start = at;
        role = folded.role();
      } else if (!continuesWith(folded.role())) {
        break;
      }
      append(folded.letters());
      at += codePoint > Character.MAX_VALUE ? 2 : 1;
    }
    end = at;
    return length > 0;
  }

  /**
   * A pattern for {@link #skipTo} that matches in every word that could start with one of these
   * folded words. Beyond ASCII only folding can tell, except for dashes, quotes and the ellipsis.
   */
  static String patternOf(List<String> prefixes) {
    StringBuilder pattern = new StringBuilder("[^\\x00-\\x7f\\u2010-\\u2027]");
    for (String prefix : prefixes) {
      if (isPlain(prefix)) {
        pattern.append("|(?<![a-z0-9])").append(prefix);
      }
    }
    return pattern.toString();
  }

  /** Passes over the words before the next one in which {@code pattern} matches. */
  void skipTo(String pattern, Texts texts) {
    // In another script the very next word would match.
    if (end + 1 < text.length() && text.charAt(end + 1) < Alphabet.FIRST_BEYOND_ASCII) {
      int at = texts.find(pattern, text, end);
      while (at > end && Alphabet.isPlain(text.charAt(at - 1))) {
        at--;
      }
      end = at;
    }
  }

  private static boolean isPlain(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (!Alphabet.isPlain(word.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean continuesWith(Alphabet.Role next) {
    return next == Alphabet.Role.MARK || (next == Alphabet.Role.LETTER && !isSyllable());
  }

  private void append(String folded) {
    for (int i = 0; i < folded.length() && length < MAX_LETTERS; i++) {
      letters[length++] = folded.charAt(i);
    }
  }

  /** Where the word starts in the text as it was written. */
  int start() {
    return start;
  }

  int end() {
    return end;
  }

  boolean isSyllable() {
    return role == Alphabet.Role.SYLLABLE;
  }

  String word() {
    return new String(letters, 0, length);
  }

  int hash() {
    int hash = 0;
    for (int i = 0; i < length; i++) {
      hash = (hash << 5) + hash + letters[i];
    }
    return hash;
  }

  boolean is(String word) {
    return length == word.length() && startsWith(word);
  }

  boolean startsWith(String prefix) {
    if (prefix.length() > length) {
      return false;
    }
    for (int i = 0; i < prefix.length(); i++) {
      if (letters[i] != prefix.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
