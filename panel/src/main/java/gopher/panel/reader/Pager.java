package gopher.panel.reader;

import gopher.browser.chrome.Strings;
import gopher.core.async.Async;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Series;
import gopher.panel.list.PostRow;
import gopher.panel.shell.Context;
import gopher.panel.ui.Blocks;
import gopher.panel.ui.Controls;
import gopher.panel.ui.El;
import gopher.panel.ui.Formats;
import gopher.panel.ui.Icon;
import java.util.List;

/** Prev and Next, and the card after the text that leads on through the post's series. */
final class Pager {
  /** How far Space looks ahead for an unread post. */
  private static final int LOOK_AHEAD = 200;

  private final Context context;
  private final Reading reading;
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

  Pager(Context context, Reading reading) {
    this.context = context;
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
    String postId = reading.post().id();
    boolean inSeries = reading.sequence().series() != null;
    order = reading.sequence().postIds(postId);
    order.accept(
        ids -> {
          int index = ids.indexOf(postId);
          previous.flag("disabled", index <= 0);
          next.flag("disabled", following(ids).isEmpty());
          position.text(
              inSeries && index >= 0
                  ? Strings.get("positionOf", Formats.number(index + 1), Formats.number(ids.size()))
                  : "");
        });
    if (inSeries || reading.series().kind() != Series.Kind.CREATOR) {
      (inSeries ? order : context.library().postIds(reading.series()))
          .map(this::following)
          .then(ids -> context.library().posts(ids.subList(0, Math.min(1, ids.size()))))
          .accept(this::showUpNext);
    }
  }

  void previous() {
    order.accept(
        ids -> {
          int index = ids.indexOf(reading.post().id());
          if (index > 0) {
            turnTo(ids.get(index - 1));
          }
        });
  }

  void next() {
    order
        .map(this::following)
        .accept(
            ids -> {
              if (!ids.isEmpty()) {
                turnTo(ids.get(0));
              }
            });
  }

  /** A series is read straight through, since its older posts start as read. */
  void nextUnread() {
    if (reading.sequence().series() != null) {
      next();
      return;
    }
    order
        .map(this::following)
        .then(ids -> context.library().posts(ids.subList(0, Math.min(LOOK_AHEAD, ids.size()))))
        .accept(
            posts -> {
              posts.removeIf(stored -> !stored.unread());
              if (posts.isEmpty()) {
                context.toasts().show(Strings.get("noNextUnread"));
              } else {
                turnTo(posts.get(0).post().id());
              }
            });
  }

  private List<String> following(List<String> ids) {
    int index = ids.indexOf(reading.post().id());
    return index < 0 ? List.of() : ids.subList(index + 1, ids.size());
  }

  private void turnTo(String postId) {
    Reading.turnTo(context, postId, reading.sequence());
  }

  private void showUpNext(List<StoredPost> posts) {
    upNext.set();
    for (StoredPost stored : posts) {
      El button =
          Controls.bare(
              "tile",
              () ->
                  Reading.turnTo(
                      context,
                      stored.post().id(),
                      new SeriesOrder(context.library(), reading.series())));
      upNext.add(
          Blocks.tile(
              button,
              stored.locked() ? Icon.LOCK : Icon.NEXT,
              PostRow.titleOf(stored.post()),
              El.span("hint", Strings.get("nextIn", reading.series().title()))));
    }
  }
}
