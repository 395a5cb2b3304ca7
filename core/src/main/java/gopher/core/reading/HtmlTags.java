package gopher.core.reading;

import java.util.List;

/** How the tags of an older HTML body read as nodes of a body document. Names are in lower case. */
public final class HtmlTags {
  private HtmlTags() {}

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
