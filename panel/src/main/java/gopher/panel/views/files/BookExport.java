package gopher.panel.views.files;

import gopher.browser.Changes;
import gopher.browser.bytes.BlobPayload;
import gopher.browser.chrome.Strings;
import gopher.browser.intl.Formats;
import gopher.core.async.Async;
import gopher.core.bytes.Payload;
import gopher.core.epub.Book;
import gopher.core.epub.BookArt;
import gopher.core.epub.BookParts;
import gopher.core.export.ExportPlatform;
import gopher.core.export.FileNames;
import gopher.core.links.SignedLinks;
import gopher.core.media.Download;
import gopher.core.media.FileLink;
import gopher.core.media.MediaQueue;
import gopher.core.messages.MediaUse;
import gopher.core.messages.Reply;
import gopher.core.posts.Post;
import gopher.panel.data.backup.LibrarySource;
import gopher.panel.data.media.LoadedBlob;
import gopher.panel.data.media.MediaLoader;
import gopher.panel.widgets.Blocks;
import gopher.panel.widgets.Controls;
import gopher.panel.widgets.El;
import gopher.panel.widgets.ProgressDialog;
import gopher.panel.widgets.media.MediaWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the book that the user has chosen, and fetches its pictures if they agreed to that. */
final class BookExport implements BookArt, Download.Watcher {
  private final LibrarySource library;
  private final ExportPlatform platform;
  private final BookParts parts;
  private final ProgressDialog dialog;
  private final MediaQueue downloads;
  private final MediaLoader media;
  private final int toFetch;
  private final El status = El.of("p");
  private Async<Optional<Payload>> awaited = Async.of(Optional.empty());
  private boolean fetching;
  private int asked;

  /** It fetches no more than the {@code toFetch} pictures whose cost was shown. */
  BookExport(
      LibrarySource library,
      ExportPlatform platform,
      BookParts parts,
      int toFetch,
      ProgressDialog dialog) {
    this.library = library;
    this.platform = platform;
    this.parts = parts;
    this.toFetch = toFetch;
    this.dialog = dialog;
    // These downloads yield to the post that is open, as those of keeping do.
    downloads = MediaLoader.newQueue(library::patreonTimeMs, use -> MediaUse.KEEP);
    media = library.newMediaLoader(downloads);
    fetching = toFetch > 0;
  }

  /** Gives the sentences that end the dialog. */
  Async<List<String>> save() {
    long nowMs = System.currentTimeMillis();
    Book book = new Book(parts, platform, this, nowMs);
    dialog.say(Strings.get("exportWriting", book.title()));
    MediaLoader.readStatusInto(downloads);
    Changes.listen(
        Changes.Topic.STATUS,
        none -> {
          if (isWanted()) {
            MediaLoader.readStatusInto(downloads);
          }
        });
    return book.write(dialog::progress).map(file -> handOver(book, file, nowMs));
  }

  /** A page never learns that the Save dialog was cancelled, so the user says what is exported. */
  private List<String> handOver(Book book, Payload file, long nowMs) {
    dialog.progress(1);
    FileNames names = new FileNames(platform.unicode());
    // A long title is cut, and the numbers must not go with it.
    String title = names.stem(parts.chapters().series().title(), "gopher");
    String name =
        (title + " " + names.stem(parts.numbers(platform.wording()), "")).trim() + ".epub";
    List<String> sentences = new ArrayList<>();
    Downloads.start(file, Book.MEDIA_TYPE, name);
    String posts = Formats.count("postCount", parts.count());
    sentences.add(Strings.get("epubMade", posts, name, Formats.bytes(file.size())));
    if (parts.locked() > 0) {
      sentences.add(Formats.count("epubLocked", parts.locked()));
    }
    if (book.missingPictures() > 0) {
      sentences.add(
          Formats.count(fetching ? "epubUnfetched" : "epubPictures", book.missingPictures()));
    }
    sentences.add(Strings.get("epubAskSaved"));
    dialog.offer(
        Strings.get("epubMarkSaved"), () -> library.exports().add(parts.exportedAt(nowMs)));
    return sentences;
  }

  @Override
  public Async<Payload> cover(String title, String numbers, String author) {
    return CoverPainter.paint(SignedLinks.offText(title), numbers, author);
  }

  @Override
  public Async<Optional<Payload>> fetch(Post post, String url) {
    if (!isWanted() || asked == toFetch) {
      return Async.of(Optional.empty());
    }
    asked++;
    say(Strings.get("epubFetching", Formats.number(asked), Formats.number(toFetch)));
    awaited = new Async<>();
    media
        .picture(new FileLink(url, post.campaignId(), post.id()), this)
        .map(BookExport::contentOf)
        .forwardTo(awaited);
    return awaited;
  }

  private static Optional<Payload> contentOf(Download.Ending ending) {
    return ending instanceof LoadedBlob loaded
        ? Optional.of(new BlobPayload(loaded.blob()))
        : Optional.empty();
  }

  @Override
  public boolean isWanted() {
    return fetching && !dialog.isClosed();
  }

  @Override
  public void held(Reply reason) {
    if (isWanted()) {
      say(MediaWording.describe(reason));
    }
  }

  private void say(String doing) {
    status.text(doing);
    if (!status.isOnPage()) {
      dialog.show(
          status, Blocks.actions(Controls.button(Strings.get("epubSkip"), this::skipTheRest)));
    }
  }

  private void skipTheRest() {
    fetching = false;
    dialog.say(Strings.get("exportWriting", parts.chapters().series().title()));
    awaited.complete(Optional.empty());
  }
}
