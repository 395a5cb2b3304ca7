package gopher.panel.media;

import gopher.core.async.Async;
import gopher.core.messages.Reply;
import org.teavm.jso.file.Blob;

/** One file that something on the page wants from a media host. */
final class Download {
  /** What is fetched, which sets how large it may be and who goes first. */
  enum Kind {
    PICTURE(40_000_000),
    /** Audio or an attachment that the user has clicked. */
    FILE(2_000_000_000);

    final long maxBytes;

    Kind(long maxBytes) {
      this.maxBytes = maxBytes;
    }
  }

  /** Whoever waits for the file. */
  interface Watcher {
    /** A download that is not wanted at its turn is dropped, and costs nothing. */
    boolean isWanted();

    /** A limit or a stop holds the download back. It goes on by itself. */
    default void held(Reply reason) {}

    default void received(long bytes) {}
  }

  sealed interface Outcome {}

  record Loaded(Blob blob) implements Outcome {}

  enum Miss implements Outcome {
    UNWANTED,
    EXPIRED,
    /** The link has expired, and its renewal was told to wait twice. */
    DEFERRED,
    TOO_LARGE,
    FAILED
  }

  final String url;
  final Kind kind;
  final Watcher watcher;
  final Async<Outcome> outcome = new Async<>();

  Download(String url, Kind kind, Watcher watcher) {
    this.url = url;
    this.kind = kind;
    this.watcher = watcher;
  }
}
