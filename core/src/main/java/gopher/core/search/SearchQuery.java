package gopher.core.search;

import gopher.core.text.Ascii;
import java.util.ArrayList;
import java.util.List;

/**
 * What was typed. A post matches if it holds every phrase; a lone word is a phrase of one. In a
 * longer phrase only the last term can be a prefix, and then of two letters or more.
 */
public record SearchQuery(List<List<Term>> phrases) {
  public static final int MAX_WORDS = 60;

  private static final String QUOTES = "\"“”„«»「」";
  private static final String SPACES = " \t\n\u00a0\u3000";

  /** How much of a word a term must be. */
  public enum Match {
    WHOLE,
    PREFIX
  }

  /** A folded word to look for. */
  public record Term(String text, Match match) {
    static Term whole(String word) {
      return new Term(word, Match.WHOLE);
    }

    boolean matches(String word) {
      return match == Match.PREFIX ? word.startsWith(text) : word.equals(text);
    }

    boolean matches(Words word) {
      return match == Match.PREFIX ? word.startsWith(text) : word.is(text);
    }
  }

  /** Words match as prefixes. Words in quotes match whole, in order, once the quote is closed. */
  public static SearchQuery parse(String typed, Alphabet alphabet) {
    List<List<Term>> phrases = new ArrayList<>();
    boolean quoted = false;
    int start = 0;
    for (int i = 0; i <= typed.length(); i++) {
      boolean atEnd = i == typed.length();
      boolean atQuote = !atEnd && QUOTES.indexOf(typed.charAt(i)) >= 0;
      if (atEnd || atQuote || (!quoted && SPACES.indexOf(typed.charAt(i)) >= 0)) {
        Match last = quoted && atQuote ? Match.WHOLE : Match.PREFIX;
        List<Term> phrase = phrase(new Words(typed.substring(start, i), alphabet), last);
        if (quoted && atEnd) {
          dropLoneLastLetter(phrase);
        }
        if (!phrase.isEmpty()) {
          phrases.add(phrase);
        }
        quoted ^= atQuote;
        start = i + 1;
      }
    }
    return new SearchQuery(phrases);
  }

  /** Whether nothing but quotes and spaces has been typed. */
  public static boolean isBlank(String typed) {
    return Ascii.split(typed, QUOTES + SPACES).isEmpty();
  }

  private static List<Term> phrase(Words words, Match last) {
    List<Term> terms = new ArrayList<>();
    boolean mayGoOn = false;
    while (words.next()) {
      // The "t" of "don't" is no prefix.
      mayGoOn = !words.isSyllable() && (terms.isEmpty() || words.word().length() > 1);
      terms.add(Term.whole(words.word()));
    }
    if (mayGoOn) {
      terms.add(new Term(terms.remove(terms.size() - 1).text(), last));
    }
    return terms;
  }

  /** The first letter of the next word must not empty the results while it is being typed. */
  private static void dropLoneLastLetter(List<Term> phrase) {
    if (phrase.size() > 1) {
      String last = phrase.get(phrase.size() - 1).text();
      if (last.length() == 1 && last.charAt(0) < Alphabet.FIRST_UNSPACED) {
        phrase.remove(phrase.size() - 1);
      }
    }
  }

  public int wordCount() {
    int count = 0;
    for (List<Term> phrase : phrases) {
      count += phrase.size();
    }
    return count;
  }
}
