package gopher.panel.widgets.posts;

import gopher.browser.chrome.Strings;
import gopher.browser.intl.Formats;
import gopher.browser.library.Marks;
import gopher.core.async.Async;
import gopher.core.posts.Post;
import gopher.core.posts.ReadMark;
import gopher.core.posts.WatchMark;
import gopher.core.reading.Links;
import gopher.core.reading.PostFilter;
import gopher.core.stories.Series;
import gopher.core.stories.StoryLookup;
import gopher.panel.widgets.Page;
import gopher.panel.widgets.Toasts;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What can be done to posts, in a list and in the reader alike. */
public final class PostActions {
  private final StoryLookup stories;
  private final Marks marks;
  private final Toasts toasts;

  public PostActions(StoryLookup stories, Marks marks, Toasts toasts) {
    this.stories = stories;
    this.marks = marks;
    this.toasts = toasts;
  }

  public boolean pressed(Post post, String key) {
    switch (key) {
      case "m" -> toggleRead(post);
      case "s" -> toggleStar(post);
      case "v" -> {
        Page.openTab(Links.pageOf(post));
        wentToPatreon(post);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** A video plays on its post's page. */
  public void wentToPatreon(Post post) {
    toasts.showFailureOf(marks.markVideos(List.of(post.id()), WatchMark.WATCHED));
  }

  public void toggleRead(Post post) {
    toasts.showFailureOf(marks.toggleRead(post.id()));
  }

  public void toggleStar(Post post) {
    toasts.showFailureOf(marks.toggleStar(post.id()));
  }

  public void markRead(List<String> postIds) {
    withUndo("markedRead", marks.markRead(postIds), () -> {});
  }

  /** {@code afterwards} runs after the change, and again after its undoing. */
  void markAllRead(PostFilter filter, Set<String> exceptIds, Runnable afterwards) {
    withUndo("markedRead", marks.markAllRead(filter, exceptIds), afterwards);
  }

  public void markReadUpTo(Series series, Post post) {
    toasts.showFailureOf(
        stories
            .postIds(series)
            .accept(ids -> markRead(ids.subList(0, ids.indexOf(post.id()) + 1))));
  }

  public void markUnread(List<String> postIds) {
    withUndo("markedUnread", marks.markUnread(postIds), () -> {});
  }

  private void withUndo(
      String messageKey, Async<Map<String, ReadMark>> change, Runnable afterwards) {
    toasts.showFailureOf(
        change.accept(
            changed -> {
              if (changed.isEmpty()) {
                toasts.show(Strings.get("nothingToMark"));
                return;
              }
              afterwards.run();
              toasts.offer(
                  Formats.count(messageKey, changed.size()),
                  Strings.get("undo"),
                  () ->
                      toasts.showFailureOf(marks.undo(changed).accept(undone -> afterwards.run())));
            }));
  }
}
