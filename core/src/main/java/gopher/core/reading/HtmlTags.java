package gopher.core.reading;

import java.util.List;

/** How the tags of an older HTML body read as nodes of a body document. Names are in lower case. */
public final class HtmlTags {
  /** The time that browsers take to parse nested tags grows with the square of their number. */
  private static final int MAX_TAGS = 20_000;

  private static final List<String> INLINE =
      List.of("a", "b", "i", "u", "s", "em", "strong", "span", "code", "sub", "sup");

  private HtmlTags() {}

  /** Whether the body is small enough to hand to the browser's parser. */
  public static boolean fits(String html) {
    if (html.length() > BodyMarkup.MAX_CHARACTERS) {
      return false;
    }
    int tags = 0;
    for (int at = html.indexOf('<'); at >= 0; at = html.indexOf('<', at + 1)) {
      tags += html.startsWith("</", at) ? 0 : 1;
    }
    return tags <= MAX_TAGS;
  }

  public static String nodeType(String tag) {
    return switch (tag) {
      case "p" -> "paragraph";
      case "h1", "h2", "h3", "h4", "h5", "h6" -> "heading";
      case "br" -> "hardBreak";
      case "hr" -> "horizontalRule";
      case "ul" -> "bulletList";
      case "ol" -> "orderedList";
      case "li" -> "listItem";
      case "pre" -> "codeBlock";
      case "div", "section", "article", "figure", "center", "dt", "dd" -> "division";
      case "figcaption" -> "caption";
      case "tr" -> "tableRow";
      case "img" -> "image";

      case "a" -> "link";
      case "b", "strong" -> "bold";
      case "i", "em" -> "italic";
      case "u", "ins" -> "underline";
      case "s", "del", "strike" -> "strike";
      case "sub" -> "subscript";
      case "sup" -> "superscript";
      case "blockquote", "table", "code", "video", "audio" -> tag;
      default -> "unknown";
    };
  }

  /** Whether the tag can begin or end inside a word. */
  public static boolean isInline(String tag) {
    return INLINE.contains(tag);
  }

  /** Zero unless the tag is a heading. */
  public static int headingLevel(String tag) {
    return nodeType(tag).equals("heading") ? tag.charAt(1) - '0' : 0;
  }

  /** A body document's table holds its rows directly. */
  public static boolean isRowGroup(String tag) {
    return tag.equals("thead") || tag.equals("tbody") || tag.equals("tfoot");
  }

  /** False where white space between the children means nothing. */
  public static boolean holdsText(String tag) {
    return !isRowGroup(tag) && !List.of("ul", "ol", "table", "tr").contains(tag);
  }
}
