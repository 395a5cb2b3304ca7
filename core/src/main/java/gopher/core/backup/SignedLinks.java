package gopher.core.backup;

import gopher.core.text.Ascii;
import java.util.List;

/**
 * Takes the signature off links, since it lets whoever holds the link fetch a paid file. It works
 * on any text, so it also finds a link inside HTML, or inside JSON that is itself a JSON string.
 */
public final class SignedLinks {
  private static final String PUNCTUATION = "%&=_-.~;+/:,#*@";

  /** A query may hold these, but one at its end belongs to the sentence or the HTML around it. */
  private static final String INNER_PUNCTUATION = "!'()$|[]";

  private static final List<String> SIGNING_HOSTS = List.of("patreonusercontent.com", ".mux.com");
  private static final List<String> SIGNATURES = List.of("token-hash", "token-time", "signature=");
  private static final List<String> PATREON_SECRETS = List.of("auth=", "token=");

  private SignedLinks() {}

  /** The text with the whole query removed from each signed link. */
  public static String strip(String text) {
    StringBuilder kept = new StringBuilder();
    int copied = 0;
    int mark = text.indexOf('?');
    while (mark >= 0) {
      int end = queryEnd(text, mark + 1);
      if (end > mark + 1
          && isSigned(text.substring(addressStart(text, mark), mark), text.substring(mark, end))) {
        kept.append(text, copied, mark);
        copied = end;
      }
      mark = text.indexOf('?', end);
    }
    return copied == 0 ? text : kept.append(text, copied, text.length()).toString();
  }

  private static boolean isSigned(String address, String query) {
    return holdsAny(address, SIGNING_HOSTS)
        || holdsAny(query, SIGNATURES)
        || (holdsAny(address, List.of("patreon.com")) && holdsAny(query, PATREON_SECRETS));
  }

  private static boolean holdsAny(String text, List<String> parts) {
    String lowerCase = Ascii.lowerCase(text);
    for (String part : parts) {
      if (lowerCase.contains(part)) {
        return true;
      }
    }
    return false;
  }

  private static int addressStart(String text, int mark) {
    int start = mark;
    while (start > 0 && " \"<>?".indexOf(text.charAt(start - 1)) < 0) {
      start--;
    }
    return start;
  }

  /** JSON may escape a slash, an ampersand or an equals sign. Any other escape ends the link. */
  private static int queryEnd(String text, int start) {
    int end = start;
    while (end < text.length()) {
      int next = end;
      while (next < text.length() - 1 && text.charAt(next) == '\\') {
        next++;
      }
      boolean goesOn =
          next == end
              ? isLinkLetter(text.charAt(end))
              : text.startsWith("/", next)
                  || text.startsWith("u0026", next)
                  || text.startsWith("u003d", next)
                  || text.startsWith("u003D", next);
      if (!goesOn) {
        break;
      }
      end = next + 1;
    }
    while (end > start && INNER_PUNCTUATION.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return end;
  }

  private static boolean isLinkLetter(char letter) {
    return (letter >= 'a' && letter <= 'z')
        || (letter >= 'A' && letter <= 'Z')
        || Ascii.isDigit(letter)
        || letter == '?'
        || INNER_PUNCTUATION.indexOf(letter) >= 0
        || PUNCTUATION.indexOf(letter) >= 0;
  }
}
