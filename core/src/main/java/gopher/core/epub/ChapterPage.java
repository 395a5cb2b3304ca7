package gopher.core.epub;

import gopher.core.reading.Markup;
import gopher.core.reading.MediaLinks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes one chapter as XHTML. */
final class ChapterPage {
  private static final List<String> DIRECTED =
      List.of("p", "h2", "h3", "h4", "h5", "h6", "li", "td", "figcaption");

  private final Book.Details book;
  private final Map<String, String> picturePaths;
  private final Xml xml;

  /** {@code picturePaths} has the pictures that are in the book, by {@link MediaLinks#identity}. */
  ChapterPage(Book.Details book, Map<String, String> picturePaths, Xml xml) {
    this.book = book;
    this.picturePaths = picturePaths;
    this.xml = xml;
  }

  static Xml start(Book.Details book, String title, String direction) {
    return new Xml()
        .raw("<!DOCTYPE html>\n")
        .open(
            "html",
            "xmlns",
            "http://www.w3.org/1999/xhtml",
            "xmlns:epub",
            "http://www.idpf.org/2007/ops",
            "lang",
            book.language(),
            "xml:lang",
            book.language())
        .open("head")
        .element("title", title)
        .empty("link", "rel", "stylesheet", "href", "style.css")
        .close("head")
        .open("body", "dir", direction);
  }

  String write(Chapter chapter, String title) {
    xml.element("h1", title).open("p", "class", "byline");
    link(chapter.url(), List.of(new Markup.Text(chapter.date())));
    xml.close("p");
    parts(chapter.blocks());
    return xml.close("body").close("html").toString();
  }

  private void parts(List<Markup> parts) {
    for (Markup part : parts) {
      if (part instanceof Markup.Text text) {
        xml.text(text.text());
      } else if (part instanceof Markup.Element element) {
        element(element);
      } else if (part instanceof Markup.Picture picture) {
        picture(picture);
      } else if (part instanceof Markup.Elsewhere elsewhere) {
        absent(elsewhere);
      }
    }
  }

  private void element(Markup.Element element) {
    String href = element.attributes().get("href");
    if (href != null) {
      link(href, element.children());
      return;
    }
    List<String> attributes = new ArrayList<>();
    element.attributes().forEach((name, value) -> attributes.addAll(List.of(name, value)));
    int leaning = DIRECTED.contains(element.name()) ? Chapter.leaning(element.children()) : 0;
    if (leaning != 0) {
      attributes.addAll(List.of("dir", leaning > 0 ? "rtl" : "ltr"));
    }
    if (element.name().equals("br") || element.name().equals("hr")) {
      xml.empty(element.name());
    } else {
      xml.open(element.name(), attributes.toArray(new String[0]));
      parts(element.children());
      xml.close(element.name());
    }
  }

  private void link(String href, List<Markup> children) {
    String url = StrictLinks.of(href);
    if (url == null) {
      parts(children);
    } else {
      xml.open("a", "href", url);
      parts(children);
      xml.close("a");
    }
  }

  private void picture(Markup.Picture picture) {
    String path = picturePaths.get(MediaLinks.identity(picture.url()));
    if (path == null) {
      absent(Markup.Elsewhere.PICTURE);
    } else {
      xml.empty("img", "src", path, "alt", picture.alt());
    }
  }

  private void absent(Markup.Elsewhere what) {
    xml.element("span", book.absentNote().apply(what), "class", "absent");
  }
}
