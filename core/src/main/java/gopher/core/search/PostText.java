package gopher.core.search;

import gopher.core.json.JsonParser;
import gopher.core.posts.BodyText;
import gopher.core.posts.PostContent;
import gopher.core.reading.BodyMarkup;
import gopher.core.reading.HtmlTags;
import gopher.core.text.Ascii;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words of a post that search covers, apart from its title. */
public final class PostText {
  private static final Map<String, String> ENTITIES =
      Map.of(
          "amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", " ", "rsquo", "’",
          "lsquo", "‘", "mdash", "—", "hellip", "…");
  private static final int MAX_ENTITY_CHARS = 10;

  private PostText() {}

  /** Like the reader, it takes the document, else the HTML, else a locked post's preview. */
  public static String of(PostContent content, JsonParser parser, Texts texts) {
    String extras = content.textBesideBody();
    String body = body(content, parser, texts);
    return extras.isEmpty() ? body : body + extras;
  }

  private static String body(PostContent content, JsonParser parser, Texts texts) {
    String document = content.hasBody() ? content.document() : content.teaser();
    String text =
        document.length() > BodyMarkup.MAX_CHARACTERS
            ? ""
            : texts.join(BodyText.pieces(parser.parse(document)));
    return text.trim().isEmpty() && content.html().length() <= BodyMarkup.MAX_CHARACTERS
        ? withoutTags(content.html())
        : text;
  }

  /** Indexing runs where there is no DOM to parse with. The result is only ever shown as text. */
  private static String withoutTags(String html) {
    StringBuilder text = new StringBuilder();
    int lastTagEnd = html.lastIndexOf('>');
    int at = 0;
    while (at < html.length()) {
      char letter = html.charAt(at);
      if (letter == '<' && at < lastTagEnd && html.charAt(at + 1) != ' ') {
        int end = html.indexOf('>', at);
        List<String> tag = Ascii.split(Ascii.lowerCase(html.substring(at + 1, end)), "/ \n");
        text.append(!tag.isEmpty() && HtmlTags.isInline(tag.get(0)) ? "" : "\n");
        at = end + 1;
      } else if (letter == '&') {
        at = appendEntity(html, at, text);
      } else {
        text.append(letter);
        at++;
      }
    }
    return text.toString();
  }

  /** Returns where the text goes on. */
  private static int appendEntity(String html, int at, StringBuilder text) {
    String ahead = html.substring(at + 1, Math.min(html.length(), at + MAX_ENTITY_CHARS));
    String name = ahead.substring(0, Math.max(0, ahead.indexOf(';')));
    String meant = name.startsWith("#") ? numbered(Ascii.lowerCase(name)) : ENTITIES.get(name);
    text.append(meant == null ? "&" : meant);
    return at + (meant == null ? 1 : name.length() + 2);
  }

  private static @Nullable String numbered(String name) {
    try {
      int codePoint =
          name.startsWith("#x")
              ? Integer.parseInt(name.substring(2), 16)
              : Integer.parseInt(name.substring(1));
      return Character.isValidCodePoint(codePoint)
          ? new String(Character.toChars(codePoint))
          : null;
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }
}
