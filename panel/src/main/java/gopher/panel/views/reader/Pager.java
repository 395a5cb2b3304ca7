package gopher.panel.views.reader;

import gopher.browser.chrome.Strings;
import gopher.browser.intl.Formats;
import gopher.browser.library.ReadingLibrary;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.posts.Post;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Arrival;
import gopher.core.reading.OpenedPost;
import gopher.core.stories.Series;
import gopher.core.stories.Story;
import gopher.core.stories.StoryLookup;
import gopher.panel.data.OpenAccount;
import gopher.panel.widgets.Blocks;
import gopher.panel.widgets.Controls;
import gopher.panel.widgets.El;
import gopher.panel.widgets.Icon;
import gopher.panel.widgets.PostWording;
import gopher.panel.widgets.Toasts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Prev and Next, and the card after the text that leads on through the post's story. */
public final class Pager {

  private final ReadingLibrary library;
  private final StoryLookup stories;
  private final StoryLine storyLine;
  private final ReaderOpener opener;
  private final Toasts toasts;
  private final OpenedPost reading;
  private final El previous =
      Controls.bare("pager-button", this::previous)
          .add(Icon.PREVIOUS.draw(), El.span("pager-label", Strings.get("previous")));
  private final El next =
      Controls.bare("pager-button", this::next)
          .add(El.span("pager-label", Strings.get("next")), Icon.NEXT.draw());
  private final El position = El.span("pager-position", "");
  private final El element =
      El.of("nav", "pager").label(Strings.get("pager")).add(previous, position, next);
  private final El upNext = El.div("tiles up-next");
  private Async<List<String>> order = new Async<>();

  public Pager(
      OpenAccount account,
      StoryLine storyLine,
      ReaderOpener opener,
      Toasts toasts,
      OpenedPost reading) {
    library = account.library();
    stories = account.stories();
    this.storyLine = storyLine;
    this.opener = opener;
    this.toasts = toasts;
    this.reading = reading;
  }

  El element() {
    return element;
  }

  El upNext() {
    return upNext;
  }

  void showProgress(int percent) {
    element.style("--read", percent + "%");
  }

  void load() {
    Post post = reading.post();
    order = reading.order().then(followed -> followed.postIds(post));
    order.accept(this::showPosition).reportFailure();
    reading
        .series()
        // From a list such as the inbox, the creator's next post is no part of anything.
        .then(series -> reading.inSeries() ? stories.story(series) : stories.mainOf(post))
        .then(story -> storyLine.load().then(named -> loadUpNext(story)))
        .reportFailure();
  }

  private Async<Unit> loadUpNext(Story story) {
    boolean leadsOn = reading.inSeries() || story.series().kind() != Series.Kind.CREATOR;
    List<String> nextIds = new ArrayList<>();
    if (leadsOn) {
      story.after(reading.post().id()).ifPresent(nextIds::add);
    }
    return library.posts(nextIds).accept(posts -> showUpNext(story, posts));
  }

  private void showPosition(List<String> ids) {
    int index = ids.indexOf(reading.post().id());
    previous.flag("disabled", index <= 0);
    next.flag("disabled", index < 0 || index == ids.size() - 1);
    position.text(reading.inSeries() && index >= 0 ? StoryLine.position(ids, reading.post()) : "");
  }

  void previous() {
    turn(-1, Arrival.LOOK);
  }

  void next() {
    turn(1, Arrival.READ_ON);
  }

  void nextToRead() {
    Async<Optional<String>> unread =
        reading.order().then(followed -> followed.nextToRead(reading.post()));
    opener.turn(unread.map(this::sayIfNone), reading::order, Arrival.READ_ON);
  }

  private Optional<String> sayIfNone(Optional<String> unread) {
    if (unread.isEmpty()) {
      toasts.show(Strings.get("nothingMoreToRead"));
    }
    return unread;
  }

  private void turn(int steps, Arrival arrival) {
    opener.turn(
        order.map(ids -> Story.beside(ids, reading.post().id(), steps)), reading::order, arrival);
  }

  private void showUpNext(Story story, List<StoredPost> posts) {
    boolean hadFocus = upNext.contains(El.focused());
    upNext.set();
    for (StoredPost stored : posts) {
      int missing = story.missingBefore(stored.post().id());
      if (missing > 0) {
        upNext.add(El.of("p", "story-gap").text(Formats.count("missingHere", missing)));
      }
      El tile = tile(story.series(), stored);
      upNext.add(tile);
      if (hadFocus) {
        tile.focus();
      }
    }
  }

  private El tile(Series series, StoredPost stored) {
    String note =
        Strings.get(series.kind() == Series.Kind.CREATOR ? "nextFrom" : "nextIn", series.title());
    return Blocks.tile(
        Controls.bare(
            "tile",
            () -> opener.turnInSeries(stored.post().id(), Async.of(series), Arrival.READ_ON)),
        stored.locked() ? Icon.LOCK : Icon.NEXT,
        PostWording.titleOf(stored.post()),
        El.span("hint", stored.locked() ? note + " · " + Strings.get("group_locked") : note));
  }
}
