package gopher.panel.reader;

import gopher.browser.library.Marks;
import gopher.core.reading.Bookmark;
import gopher.core.search.Highlights;
import gopher.panel.shell.Context;
import gopher.panel.ui.El;
import gopher.panel.ui.Page;
import gopher.panel.ui.Timer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the user's place in a post, as a paragraph, which holds at any width and text size. */
final class Place {
  private static final long SAVE_AFTER_MS = 400;

  private final Marks marks;
  private final Context context;
  private final Reading reading;
  private final El article;
  private final Anchor anchor;
  private final Consumer<Integer> onProgress;
  private final Timer saver = new Timer(this::save);

  /** Where a search found the post. */
  private final @Nullable El match;

  private @Nullable Bookmark saved;

  /** Where the post opened, which may be at the bookmark of another series. */
  private double startPx;

  Place(Context context, Reading reading, El article, Consumer<Integer> onProgress) {
    this.context = context;
    this.marks = context.account().marks();
    this.reading = reading;
    this.article = article;
    this.anchor = new Anchor(article, context.appearance());
    this.onProgress = onProgress;
    this.saved = reading.bookmark();
    this.match = article.first("mark[" + Highlights.BEST + "]");
  }

  void restore() {
    if (match != null) {
      if (match.top() > Page.height() * 0.75) {
        Page.scrollTo(Page.scrollTop() + match.top() - Page.height() / 3.0);
      }
    } else if (saved != null && saved.paragraph() > 0) {
      anchor.scrollTo(saved.paragraph(), 0);
    }
    startPx = Page.scrollTop();
  }

  void follow() {
    anchor.follow();
    onProgress.accept(percent());
    saver.ensure(SAVE_AFTER_MS);
  }

  void leave() {
    saver.cancel();
    save();
  }

  /**
   * The text is finished when its end is on screen, whatever follows it. A post with no text is
   * measured whole.
   */
  private int percent() {
    El prose = article.first(".prose");
    El measured = prose == null ? article : prose;
    double leftPx = measured.top() + measured.height() - Page.height();
    return leftPx <= 0 ? 100 : (int) (100 * Page.scrollTop() / (Page.scrollTop() + leftPx));
  }

  private void save() {
    anchor.follow();
    boolean followsAudio = Bookmark.followsAudio(reading.post(), reading.content().audio());
    if (followsAudio && heldPlace() != null) {
      return; // Only the player moves it on from here.
    }
    Bookmark now =
        new Bookmark(
            reading.series(),
            reading.post().id(),
            followsAudio ? 0 : anchor.paragraph(),
            followsAudio ? 0 : percent(),
            System.currentTimeMillis());
    if (isReading(now) && hasMoved(now)) {
      saved = now;
      context.run(marks.save(now));
    }
  }

  /** A look at another chapter must not cost the user their place in this series. */
  private boolean isReading(Bookmark now) {
    boolean readsOn = reading.inSeries() && reading.visit() == Reading.Visit.READ_ON;
    return (readsOn || (match == null && readsInto(now))) && !reading.stored().locked();
  }

  private boolean readsInto(Bookmark now) {
    if (heldPlace() != null) {
      // A gallery has no paragraphs, and may seem finished until its pictures have loaded.
      return now.paragraph() > 0 || now.finished() || article.first(".prose") == null;
    }
    double scrolledPx = Page.scrollTop() - startPx;
    return now.paragraph() > 0
        && Bookmark.isLong(reading.post())
        && scrolledPx > (now.finished() ? 0 : Page.height());
  }

  /** This series' bookmark if it is in this post already, so that moving it loses nothing. */
  private @Nullable Bookmark heldPlace() {
    return saved != null && saved.series().id().equals(reading.series().id()) ? saved : null;
  }

  private boolean hasMoved(Bookmark now) {
    Bookmark held = heldPlace();
    return held == null || held.paragraph() != now.paragraph() || held.finished() != now.finished();
  }
}
