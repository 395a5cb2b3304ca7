package gopher.core.search;

/**
 * Files a common word's positions by how the next word begins, as in "the sa". A phrase then reads
 * a small share of them, which matters most where every letter is a common word, as in Thai.
 */
final class Pairs {
  private static final int LETTERS = 2;

  /** A word is common from one position in this many, unless it has too few to be slow. */
  private static final int ONE_IN = 1_024;

  private static final int MIN_COUNT = 256;

  private Pairs() {}

  static boolean isCommon(int count, int positions) {
    return count >= Math.max(MIN_COUNT, positions / ONE_IN);
  }

  static String beginningOf(String word) {
    return word.substring(0, Math.min(LETTERS, word.length()));
  }

  /** The separator sorts before all that a word can hold, so pairs sort by their first word. */
  static String of(String word, String next) {
    return word + '\0' + beginningOf(next);
  }

  /** Whether every word with the term's beginning matches it. */
  static boolean proves(SearchQuery.Term next) {
    return next.text().length() < LETTERS
        || (next.text().length() == LETTERS && next.match() == SearchQuery.Match.PREFIX);
  }
}
