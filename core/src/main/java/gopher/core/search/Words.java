package gopher.core.search;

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
