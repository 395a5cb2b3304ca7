package gopher.core.search;

import java.util.List;

/**
 * The platform's own passes over long text. A loop in Java takes some twenty times as long until
 * the browser has optimised it, and a panel's first search is over before that.
 */
public interface Texts {
  String join(List<String> pieces);

  /**
   * Where a regular expression first matches at or after {@code from}, ignoring the case of ASCII
   * letters. The text's length if it does not.
   */
  int find(String pattern, String text, int from);
}
