package gopher.panel.data.media;

import gopher.browser.BrowserClock;
import gopher.browser.chrome.Messaging;
import gopher.browser.library.KeptFiles;
import gopher.browser.library.ReadingLibrary;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.limits.Status;
import gopher.core.media.Download;
import gopher.core.media.FileLink;
import gopher.core.media.FreshLinks;
import gopher.core.media.MediaQueue;
import gopher.core.media.RenewingDownloads;
import gopher.core.messages.MediaUse;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.reading.Links;
import gopher.core.reading.MediaLinks;
import gopher.panel.data.bodies.Bodies;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.Blob;

/**
 * Gets one account's pictures and files: a kept or cached copy if there is one, else a download.
 */
public final class MediaLoader {
  private final String accountId;
  private final ReadingLibrary library;
  private final KeptFiles kept;
  private final PictureCache cache;
  private final RenewingDownloads downloads;

  public MediaLoader(String accountId, MediaQueue queue, ReadingLibrary library) {
    this.accountId = accountId;
    this.library = library;
    this.kept = new KeptFiles(library.database());
    this.cache = new PictureCache(accountId);
    this.downloads = new RenewingDownloads(queue, new BrowserClock(), this::renew);
  }

  /** A panel has one, which every account shares. */
  public static MediaQueue newQueue(LongSupplier patreonTimeMs) {
    return newQueue(patreonTimeMs, use -> use);
  }

  /** One whose permits are charged to another use than the one that it asks for. */
  public static MediaQueue newQueue(LongSupplier patreonTimeMs, UnaryOperator<MediaUse> chargedAs) {
    return new MediaQueue(
        new BrowserClock(),
        new MediaQueue.Gateway() {
          @Override
          public long patreonTimeMs() {
            return patreonTimeMs.getAsLong();
          }

          @Override
          public Async<Reply> askPermit(MediaUse use) {
            return Messaging.ask(new Message.MediaPermit(chargedAs.apply(use)));
          }

          @Override
          public Async<Unit> transfer(Download download, int permit) {
            return new MediaTransfer(download, permit).run();
          }
        });
  }

  /**
   * A queue outside the panel's own script needs this at its start, and at each change of status.
   */
  public static void readStatusInto(MediaQueue queue) {
    Messaging.ask(Message.Signal.STATUS)
        .accept(
            reply -> {
              if (reply instanceof Reply.Done done) {
                queue.statusChanged(Status.fromJson(done.result()));
              }
            })
        .reportFailure();
  }

  public PictureCache cache() {
    return cache;
  }

  public KeptFiles kept() {
    return kept;
  }

  /** A post shows the kept original. A thumbnail prefers the cache, whose copy is far smaller. */
  public Async<Download.Ending> picture(FileLink link, Download.Watcher watcher) {
    if (link.postId() == null) {
      return cached(link, () -> kept(link, () -> download(link, Download.Kind.THUMBNAIL, watcher)));
    }
    return kept(link, () -> cached(link, () -> download(link, Download.Kind.PICTURE, watcher)));
  }

  /**
   * The picture of which {@code shown} is a smaller copy. {@code originalUrl} is empty for a post
   * that was stored without it, which is then fetched again as if its link had expired.
   */
  public Async<Download.Ending> original(
      FileLink shown, String originalUrl, Download.Watcher watcher) {
    if (originalUrl.isEmpty()) {
      FileLink expired = shown.at(Links.withoutQuery(shown.url()));
      return kept(shown, () -> downloads.fetch(expired, Download.Kind.ORIGINAL, watcher));
    }
    FileLink link = shown.at(originalUrl);
    return kept(shown, () -> cached(link, () -> download(link, Download.Kind.ORIGINAL, watcher)));
  }

  /** The copy that the reader has shown, if it is still here. It costs no request. */
  public Async<Download.Ending> seenPicture(FileLink link) {
    return cached(link, () -> Async.of(Download.Miss.UNWANTED));
  }

  /** Audio or an attachment that the user has asked for. */
  public Async<Download.Ending> file(FileLink link, Download.Watcher watcher) {
    allowRetry(link.postId());
    return kept(link, () -> downloads.fetch(link, Download.Kind.FILE, watcher));
  }

  /** See {@link RenewingDownloads#allowRetry}. */
  public void allowRetry(@Nullable String postId) {
    downloads.allowRetry(postId);
  }

  private Async<Download.Ending> kept(FileLink link, Supplier<Async<Download.Ending>> otherwise) {
    return orElse(
        kept.open(link.campaignId(), link.url()).map(found -> found.map(KeptFiles.Opened::blob)),
        otherwise);
  }

  Async<Download.Ending> cached(FileLink link, Supplier<Async<Download.Ending>> otherwise) {
    return orElse(cache.find(link.url()), otherwise);
  }

  /** A copy that cannot be read only costs a download. */
  private static Async<Download.Ending> orElse(
      Async<Optional<Blob>> copy, Supplier<Async<Download.Ending>> otherwise) {
    return copy.recover(
            unreadable -> {
              PictureCache.reportUnlessFull(unreadable);
              return Optional.empty();
            })
        .then(found -> found.isPresent() ? Async.of(new LoadedBlob(found.get())) : otherwise.get());
  }

  private Async<Download.Ending> download(
      FileLink link, Download.Kind kind, Download.Watcher watcher) {
    return downloads
        .fetch(link, kind, watcher)
        .map(
            ending -> {
              if (ending instanceof LoadedBlob loaded) {
                cache.offer(link.url(), link.campaignId(), loaded.blob());
              }
              return ending;
            });
  }

  public Async<FreshLinks> renew(String postId) {
    return Messaging.ask(new Message.Renew(accountId, postId))
        .then(
            reply ->
                reply instanceof Reply.Done
                    ? storedLinks(postId)
                    : Async.of(FreshLinks.refused(reply)));
  }

  /** A post that has become locked still holds its old links. */
  private Async<FreshLinks> storedLinks(String postId) {
    return library
        .posts(List.of(postId))
        .then(
            found ->
                found.isEmpty() || found.get(0).post().canView()
                    ? library
                        .content(postId)
                        .map(content -> FreshLinks.of(MediaLinks.all(content, Bodies.of(content))))
                    : Async.of(FreshLinks.LOCKED));
  }
}
