package gopher.core.epub;

import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.reading.Markup;
import gopher.core.reading.MediaLinks;
import gopher.core.text.Blank;
import gopher.core.time.Dates;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Writes an EPUB 3 book a chapter at a time, and keeps only the table of contents in memory. */
public final class Book {
  public static final String MEDIA_TYPE = "application/epub+zip";

  private static final String XHTML = "application/xhtml+xml";
  private static final String STYLE =
      """
      h1 { font-size: 1.5em; margin-bottom: 0.2em; }
      img { max-width: 100%; }
      figure { margin: 1em 0; text-align: center; }
      pre { white-space: pre-wrap; }
      p:empty { height: 0.5em; }
      .byline { margin: 0 0 2em; }
      .byline, .caption, figcaption, .absent { font-size: 0.85em; }
      .absent { font-style: italic; }
      .align-center, .caption { text-align: center; }
      .align-right { text-align: right; }
      .align-justify { text-align: justify; }
      .indent-1 { margin-inline-start: 1.5em; }
      .indent-2 { margin-inline-start: 3em; }
      .indent-3 { margin-inline-start: 4.5em; }
      .indent-4 { margin-inline-start: 6em; }
      """;

  /**
   * What the book says of itself.
   *
   * @param id the same for each export of a series, so that an e-reader sees a new edition
   * @param untitled stands for a title or a name that is blank
   * @param absentNote stands for what only Patreon can show
   */
  public record Details(
      String id,
      String title,
      String author,
      String language,
      long modifiedMs,
      String untitled,
      Function<Markup.Elsewhere, String> absentNote) {}

  private record Item(String path, String mediaType) {}

  private final Details details;
  private final Zip zip;
  private final Function<String, Async<byte[]>> savedPictures;
  private final List<String> titles = new ArrayList<>();
  private final List<Item> items = new ArrayList<>();
  private final Map<String, String> picturePaths = new HashMap<>();
  private final Set<String> missingPictures = new HashSet<>();
  private int rightToLeftChapters;

  private Book(Details details, Zip zip, Function<String, Async<byte[]>> savedPictures) {
    this.details = details;
    this.zip = zip;
    this.savedPictures = savedPictures;
  }

  /** {@code savedPictures} gives a picture by its URL, or no bytes if it is not saved. */
  public static Async<Book> start(
      Details details, Zip zip, Function<String, Async<byte[]>> savedPictures) {
    Xml container =
        new Xml()
            .open(
                "container",
                "version",
                "1.0",
                "xmlns",
                "urn:oasis:names:tc:opendocument:xmlns:container")
            .open("rootfiles")
            .empty(
                "rootfile",
                "full-path",
                "EPUB/book.opf",
                "media-type",
                "application/oebps-package+xml")
            .close("rootfiles")
            .close("container");
    Book book = new Book(details, zip, savedPictures);
    return zip.store("mimetype", MEDIA_TYPE.getBytes(StandardCharsets.UTF_8))
        .then(stored -> zip.compress("META-INF/container.xml", container.toString()))
        .then(stored -> book.addText(new Item("style.css", "text/css"), STYLE))
        .map(stored -> book);
  }

  public Async<Unit> add(Chapter chapter) {
    String title = named(chapter.title());
    String path = chapterPath(titles.size());
    titles.add(title);
    boolean rightToLeft = chapter.isRightToLeft();
    rightToLeftChapters += rightToLeft ? 1 : 0;
    ChapterPage page =
        new ChapterPage(
            details, picturePaths, ChapterPage.start(details, title, rightToLeft ? "rtl" : "ltr"));
    return Loop.each(Chapter.pictures(chapter.blocks()), this::addPicture)
        .then(added -> addText(new Item(path, XHTML), page.write(chapter, title)));
  }

  /** A book needs at least one chapter. */
  public Async<Unit> finish() {
    String direction = 2 * rightToLeftChapters > titles.size() ? "rtl" : "ltr";
    return zip.compress("EPUB/contents.xhtml", contents(direction))
        .then(added -> zip.compress("EPUB/book.opf", packageDocument(direction)))
        .then(added -> zip.finish());
  }

  public int chapters() {
    return titles.size();
  }

  public int missingPictures() {
    return missingPictures.size();
  }

  private Async<Unit> addPicture(Markup.Picture picture) {
    String key = MediaLinks.identity(picture.url());
    if (picturePaths.containsKey(key) || missingPictures.contains(key)) {
      return Async.done();
    }
    return savedPictures
        .apply(picture.url())
        .then(
            bytes -> {
              PictureFormat format = PictureFormat.of(bytes);
              if (format == null) {
                missingPictures.add(key);
                return Async.done();
              }
              String path = "picture-" + (picturePaths.size() + 1) + "." + format.wireName();
              picturePaths.put(key, path);
              items.add(new Item(path, "image/" + format.wireName()));
              return zip.store("EPUB/" + path, bytes);
            });
  }

  private Async<Unit> addText(Item item, String text) {
    items.add(item);
    return zip.compress("EPUB/" + item.path(), text);
  }

  private String contents(String direction) {
    String title = named(details.title());
    Xml xml =
        ChapterPage.start(details, title, direction)
            .open("nav", "epub:type", "toc")
            .element("h1", title)
            .open("ol");
    for (int i = 0; i < titles.size(); i++) {
      xml.open("li").element("a", titles.get(i), "href", chapterPath(i)).close("li");
    }
    return xml.close("ol").close("nav").close("body").close("html").toString();
  }

  /** Each item's path serves as its id. */
  private String packageDocument(String direction) {
    Xml xml =
        new Xml()
            .open(
                "package",
                "xmlns",
                "http://www.idpf.org/2007/opf",
                "version",
                "3.0",
                "unique-identifier",
                "id")
            .open("metadata", "xmlns:dc", "http://purl.org/dc/elements/1.1/")
            .element("dc:identifier", "gopher:" + details.id(), "id", "id")
            .element("dc:title", named(details.title()))
            .element("dc:creator", named(details.author()))
            .element("dc:language", details.language())
            .element(
                "meta", Dates.formatIso(details.modifiedMs()) + "Z", "property", "dcterms:modified")
            .close("metadata")
            .open("manifest")
            .empty(
                "item",
                "id",
                "contents",
                "href",
                "contents.xhtml",
                "media-type",
                XHTML,
                "properties",
                "nav");
    items.forEach(
        item ->
            xml.empty(
                "item", "id", item.path(), "href", item.path(), "media-type", item.mediaType()));
    xml.close("manifest").open("spine", "page-progression-direction", direction);
    for (int i = 0; i < titles.size(); i++) {
      xml.empty("itemref", "idref", chapterPath(i));
    }
    return xml.close("spine").close("package").toString();
  }

  private String named(String title) {
    return Blank.or(title.trim(), details.untitled());
  }

  private static String chapterPath(int index) {
    return "chapter-" + (index + 1) + ".xhtml";
  }
}
