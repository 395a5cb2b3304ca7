package gopher.core.search;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@link Texts} on the JVM. */
final class JdkTexts implements Texts {
  @Override
  public String join(List<String> pieces) {
    return String.join("", pieces);
  }

  @Override
  public int find(String pattern, String text, int from) {
    Matcher matcher = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text);
    return matcher.find(from) ? matcher.start() : text.length();
  }
}
