package gopher.panel.views.viewer;

import gopher.browser.BrowserClock;
import gopher.browser.chrome.Strings;
import gopher.core.async.Async;
import gopher.core.async.SerialQueue;
import gopher.core.async.Unit;
import gopher.core.looking.PageTurns;
import gopher.core.looking.Prefetcher;
import gopher.core.looking.Slide;
import gopher.core.looking.Slides;
import gopher.core.looking.ViewerChoice;
import gopher.core.places.Place;
import gopher.core.reading.TextDirection;
import gopher.core.stories.Series;
import gopher.core.time.Clock;
import gopher.panel.data.PictureLibrary;
import gopher.panel.widgets.El;
import gopher.panel.widgets.Page;
import gopher.panel.widgets.media.ViewerExit;
import gopher.panel.widgets.media.ViewerLink;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The picture viewer: a modal dialog that covers the panel, or in a tab the whole screen. */
public final class Viewer implements PageTurns.Sink {

  /** A closing page tells whichever viewer is open, so that no listener outlives its viewer. */
  private static @Nullable Viewer onShow;

  static {
    Page.on(
        "pagehide",
        event -> {
          if (onShow != null) {
            onShow.turns.saveNow();
          }
        });
  }

  private final PictureLibrary library;
  private final Viewing viewing;
  private final ViewerLink link;
  private final Slides slides;
  private final PageTurns turns;
  private final Prefetcher prefetcher;
  private final SerialQueue waitingTurns = new SerialQueue();
  private final SheetStage stage = new SheetStage(this::scrolledTo);
  private final El screen = El.div("viewer-screen");
  private final El dialog = El.of("dialog", "viewer").label(Strings.get("viewer")).add(screen);
  private final ViewerBars bars;
  private ViewerChoice.Fit fit = ViewerChoice.Fit.PAGE;
  private TextDirection direction = TextDirection.LTR;

  /** Whether the first picture is still to decide the fit. */
  private boolean fitsItself;

  private int position;
  private Slide.Picture lastPicture;

  /** The position of the first picture of that one's post. */
  private int postStart;

  /** The post that the user has asked to open. */
  private @Nullable String wantedPostId;

  private @Nullable Place placeInOpenedPost;

  private Viewer(PictureLibrary library, Viewing viewing, ViewerLink link) {
    this.library = library;
    this.viewing = viewing;
    this.link = link;
    position = viewing.index();
    lastPicture = new Slide.Picture(viewing.opened(), position);
    slides = new Slides(viewing.order(), viewing.opened(), library::picturesOf);
    Clock clock = new BrowserClock();
    turns =
        new PageTurns(
            slides,
            viewing.readsStory() ? viewing.order().series() : null,
            viewing.finished() ? null : viewing.opened().post().id(),
            clock,
            this);
    prefetcher = new Prefetcher(position, clock, this::load);
    bars = new ViewerBars(this, stage);
  }

  /** A second press that comes before the first has opened it is dropped. */
  public static void show(PictureLibrary library, Viewing viewing, ViewerLink link) {
    if (onShow == null && link.origin().isOnPage()) {
      onShow = new Viewer(library, viewing, link);
      onShow.open();
    }
  }

  private void open() {
    screen.add(bars.top(), stage.element(), bars.failure(), bars.bottom());
    ViewerKeys.listen(dialog, this, stage);
    ViewerPointer.listen(this, stage);
    // Like a question, it belongs to one account, and is withdrawn when another is shown.
    El.body().add(dialog.flag("data-question", true).on("close", event -> closed()));
    El.root().flag("data-viewing", true);
    dialog.call("showModal");
    stage.element().focus();
    library.media().allowRetry(viewing.opened().post().id());
    ViewerChoice choice = viewing.choice();
    fitsItself = choice == null;
    apply(choice == null ? fit : choice.fit(), choice == null ? direction : choice.direction());
  }

  ViewerChoice.Fit fit() {
    return fit;
  }

  TextDirection direction() {
    return direction;
  }

  /** Lasts for this story, and for those of its creator that have no choice of their own. */
  void choose(ViewerChoice.Fit nextFit, TextDirection nextDirection) {
    fitsItself = false;
    apply(nextFit, nextDirection);
    bars.announce(
        Strings.get("viewerFit_" + fit.name())
            + ", "
            + Strings.get("viewerDirection_" + direction.name()));
    Series series = viewing.order().series();
    bars.showFailureOf(
        library
            .choices()
            .save(
                new ViewerChoice(
                    series.campaignId(), series.id(), fit, direction, System.currentTimeMillis())));
  }

  private void apply(ViewerChoice.Fit nextFit, TextDirection nextDirection) {
    fit = nextFit;
    direction = nextDirection;
    stage.setFit(fit);
    jumpTo(position);
  }

  /** Whether the next page lies to the left. */
  boolean runsLeftward() {
    return direction == TextDirection.RTL && fit != ViewerChoice.Fit.STRIP;
  }

  /** {@code side} is 1 for the page to the right, and -1 for that to the left. */
  void turnAcross(int side) {
    turn(runsLeftward() ? -side : side);
  }

  void turn(int steps) {
    turnTo(() -> position + steps);
  }

  /** To a picture of the post that was last on show, or to its last if it has no such index. */
  void turnToIndex(int index) {
    turnTo(() -> postStart + Math.min(index, lastPicture.count() - 1));
  }

  /** A turn that waits for the next post holds back later ones, which go on from where it ends. */
  private void turnTo(IntSupplier target) {
    waitingTurns.run(() -> reachAndJump(target.getAsInt())).reportFailure();
  }

  private Async<Unit> reachAndJump(int next) {
    int from = position;
    return slides
        .reach(next)
        .accept(
            grown -> {
              if (position == from && slides.at(next) != null && dialog.isOnPage()) {
                jumpTo(next);
              }
            });
  }

  private void jumpTo(int next) {
    moveTo(next);
    hold(next, next);
    stage.showTop();
    refresh();
  }

  private void scrolledTo(int next) {
    if (next != position) {
      moveTo(next);
    }
    refresh();
  }

  private void moveTo(int next) {
    if (next != position) {
      turns.turned(position, next, fit);
    }
    position = next;
    stage.setCurrent(next);
    if (slides.at(next) instanceof Slide.Picture picture) {
      lastPicture = picture;
      postStart = next - picture.index();
    }
  }

  /** Holds and loads what is near. What that adds to a strip may come into view, and so on. */
  private void refresh() {
    int heldBefore;
    do {
      heldBefore = prefetcher.lastHeld();
      hold(Math.min(position, stage.positionAt(0)), Math.max(position, stage.positionAt(1)));
    } while (prefetcher.lastHeld() > heldBefore);
    prefetcher.loadNext();
    showPosition();
    for (int edge : List.of(prefetcher.lastHeld(), prefetcher.firstHeld())) {
      slides
          .reach(edge)
          .accept(
              hasGrown -> {
                if (hasGrown && dialog.isOnPage()) {
                  refresh();
                }
              })
          .reportFailure();
    }
  }

  private void hold(int firstInView, int lastInView) {
    prefetcher.moveTo(position, firstInView, lastInView);
    stage.hold(prefetcher.firstHeld(), prefetcher.lastHeld(), this::makeSheet);
  }

  private void showPosition() {
    Sheet sheet = stage.sheetAt(position);
    if (slides.at(position) instanceof Slide.Picture picture) {
      bars.showPicture(picture);
    } else if (sheet != null) {
      bars.showNotice(viewing.order().series().title(), sheet.element());
    }
    bars.showWays(slides.at(position - 1) != null, !(slides.at(position) instanceof Slide.End));
    if (El.focused().matches("body, [inert] *")) {
      stage.element().focus();
    }
  }

  private @Nullable Sheet makeSheet(int at) {
    Slide slide = slides.at(at);
    if (slide instanceof Slide.Picture picture) {
      return new PictureSheet(library.media(), picture, stage::keepingPlace, this::pictureShown);
    }
    if (slide instanceof Slide.Gap gap) {
      return NoticeSheet.ofGap(gap, this::openPost);
    }
    return slide == null ? null : NoticeSheet.ofEnd(this::close);
  }

  private @Nullable Async<Unit> load(int at) {
    Sheet sheet = stage.sheetAt(at);
    return sheet == null ? null : sheet.load();
  }

  private void pictureShown(DecodedPicture picture) {
    stage.expectShapeOf(picture);
    ViewerChoice.Fit suiting =
        ViewerChoice.Fit.suiting(picture.widthPx() / (double) picture.heightPx());
    boolean refits = fitsItself && suiting != fit;
    fitsItself = false;
    if (refits) {
      apply(suiting, direction);
    } else if (stage.isStrip()) {
      refresh();
    }
  }

  @Override
  public void store(Place place) {
    if (place.postId().equals(viewing.opened().post().id())) {
      placeInOpenedPost = place;
    }
    bars.showFailureOf(library.save(place));
  }

  @Override
  public void markOpened(String postId) {
    bars.showFailureOf(library.marks().markOpened(postId));
  }

  void save() {
    if (stage.sheetAt(position) instanceof PictureSheet sheet) {
      sheet.save();
    }
  }

  /** A side panel cannot fill the screen, so there the viewer moves to a tab. */
  void toggleFullScreen() {
    FullScreen.toggle(
        screen,
        () -> {
          String address =
              ViewerLink.IN_TAB
                  + lastPicture.post().id()
                  + "/"
                  + lastPicture.item().original().id();
          close();
          Page.openTab("panel.html" + address);
        });
  }

  void openPostOnShow() {
    openPost(lastPicture.post().id());
  }

  private void openPost(String postId) {
    wantedPostId = postId;
    close();
  }

  void close() {
    dialog.call("close");
  }

  /** Whoever reads the places next waits for this save, since its transaction has begun. */
  private void closed() {
    onShow = null;
    prefetcher.stop();
    stage.release();
    dialog.remove();
    El.root().flag("data-viewing", false);
    turns.saveNow();
    if (link.origin().isOnPage()) {
      boolean asked = wantedPostId != null;
      String postId = wantedPostId == null ? lastPicture.post().id() : wantedPostId;
      link.onExit().accept(new ViewerExit(postId, asked, placeInOpenedPost));
    }
  }
}
