package gopher.core.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A post's title and a few words of its body, with what a query matched marked. */
public record Excerpt(List<Piece> title, List<Piece> snippet) {
  private static final int LEAD_CHARS = 30;
  private static final int SNIPPET_CHARS = 160;

  /** Matches this close together are seen in the lines that a narrow panel shows. */
  private static final int NEAR_CHARS = 60;

  /** A stretch of the text as it was written. */
  public record Piece(String text, boolean matched) {}

  private record Found(int phrase, int start, int end) {}

  /** Null if the text does not match, as when it was edited after it was indexed. */
  public static @Nullable Excerpt of(
      SearchQuery query, String title, String body, Alphabet alphabet, Texts texts) {
    Scan inTitle = new Scan(query, new Words(title, alphabet));
    inTitle.readTo(title.length());
    Scan inBody = new Scan(query, new Words(body, alphabet));
    int focus = inBody.readToBestPlace(texts);
    Set<Integer> phrases = inTitle.phrasesFrom(0);
    phrases.addAll(inBody.phrasesFrom(0));
    if (phrases.size() < query.phrases().size()) {
      return null;
    }
    inBody.readTo(focus + SNIPPET_CHARS);
    int start = focus <= LEAD_CHARS ? 0 : wordStart(body, focus - LEAD_CHARS, focus);
    int end = wordStart(body, focus + SNIPPET_CHARS, focus + SNIPPET_CHARS + LEAD_CHARS);
    List<Piece> snippet = inBody.cut(body, start, end);
    if (start > 0) {
      snippet.add(0, new Piece("…", false));
    }
    if (end < body.length()) {
      snippet.add(new Piece("…", false));
    }
    return new Excerpt(inTitle.cut(title, 0, title.length()), snippet);
  }

  /** Just after a space from {@code from} to {@code limit}, else the character at {@code from}. */
  private static int wordStart(String text, int from, int limit) {
    for (int at = from; at <= limit; at++) {
      if (at >= text.length() || text.charAt(at - 1) <= ' ') {
        return Math.min(at, text.length());
      }
    }
    return Character.isLowSurrogate(text.charAt(from)) ? from - 1 : from;
  }

  /** Finds phrases word by word, so that it can stop early in a long text. */
  private static final class Scan {
    private final SearchQuery.Term[][] phrases;
    private final Words words;
    private final List<Found> found = new ArrayList<>();

    /** For each phrase and term, whether the words up to here match the phrase up to there. */
    private final boolean[][] matching;

    private final int[][] starts;

    Scan(SearchQuery query, Words words) {
      this.words = words;
      int count = query.phrases().size();
      phrases = new SearchQuery.Term[count][];
      matching = new boolean[count][];
      starts = new int[count][];
      for (int phrase = 0; phrase < count; phrase++) {
        phrases[phrase] = query.phrases().get(phrase).toArray(new SearchQuery.Term[0]);
        matching[phrase] = new boolean[phrases[phrase].length];
        starts[phrase] = new int[phrases[phrase].length];
      }
    }

    void readTo(int end) {
      while (words.end() < end && words.next()) {
        match();
      }
    }

    /** Where the most phrases first come close together. Reads no further once all of them do. */
    int readToBestPlace(Texts texts) {
      List<String> firstTerms = new ArrayList<>();
      for (SearchQuery.Term[] phrase : phrases) {
        firstTerms.add(phrase[0].text());
      }
      String openings = Words.patternOf(firstTerms);
      int best = 0;
      int bestCount = 0;
      int oldest = 0;
      while (bestCount < phrases.length) {
        if (!isWithinPhrase()) {
          words.skipTo(openings, texts);
        }
        if (!words.next()) {
          break;
        }
        if (match()) {
          while (found.get(oldest).end() < words.end() - NEAR_CHARS) {
            oldest++;
          }
          int count = phrasesFrom(oldest).size();
          if (count > bestCount) {
            bestCount = count;
            best = found.get(oldest).start();
          }
        }
      }
      return best;
    }

    private boolean isWithinPhrase() {
      for (boolean[] phrase : matching) {
        for (int i = 0; i < phrase.length - 1; i++) {
          if (phrase[i]) {
            return true;
          }
        }
      }
      return false;
    }

    private boolean match() {
      int before = found.size();
      for (int phrase = 0; phrase < phrases.length; phrase++) {
        int last = phrases[phrase].length - 1;
        for (int i = last; i >= 0; i--) {
          matching[phrase][i] =
              (i == 0 || matching[phrase][i - 1]) && phrases[phrase][i].matches(words);
          starts[phrase][i] = i == 0 ? words.start() : starts[phrase][i - 1];
        }
        if (matching[phrase][last]) {
          found.add(new Found(phrase, starts[phrase][last], words.end()));
        }
      }
      return found.size() > before;
    }

    Set<Integer> phrasesFrom(int first) {
      Set<Integer> seen = new HashSet<>();
      for (int i = first; i < found.size(); i++) {
        seen.add(found.get(i).phrase());
      }
      return seen;
    }

    List<Piece> cut(String text, int start, int end) {
      found.sort((a, b) -> a.start() - b.start());
      List<Piece> pieces = new ArrayList<>();
      int at = start;
      for (Found match : found) {
        int from = Math.max(at, match.start());
        int to = Math.min(end, match.end());
        if (from < to) {
          pieces.add(new Piece(text.substring(at, from), false));
          pieces.add(new Piece(text.substring(from, to), true));
          at = to;
        }
      }
      pieces.add(new Piece(text.substring(at, end), false));
      return pieces;
    }
  }
}
