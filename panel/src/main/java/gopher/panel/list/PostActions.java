package gopher.panel.list;

import gopher.browser.chrome.Strings;
import gopher.browser.library.Marks;
import gopher.core.async.Async;
import gopher.core.posts.Post;
import gopher.core.posts.ReadMark;
import gopher.core.reading.Links;
import gopher.panel.shell.Context;
import gopher.panel.ui.Formats;
import gopher.panel.ui.Page;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What can be done to posts, in a list and in the reader alike. */
public final class PostActions {
  private PostActions() {}

  public static boolean pressed(Context context, Post post, String key) {
    switch (key) {
      case "m" -> toggleRead(context, post);
      case "s" -> toggleStar(context, post);
      case "v" -> Page.openTab(Links.pageOf(post));
      default -> {
        return false;
      }
    }
    return true;
  }

  public static void toggleRead(Context context, Post post) {
    context.run(context.account().marks().toggleRead(post.id()));
  }

  public static void toggleStar(Context context, Post post) {
    context.run(context.account().marks().toggleStar(post.id()));
  }

  /** {@code afterwards} runs after the change, and again after its undoing. */
  public static void markRead(Context context, List<String> postIds, Runnable afterwards) {
    withUndo(context, "markedRead", marks -> marks.markRead(postIds), afterwards);
  }

  public static void markUnread(Context context, List<String> postIds) {
    withUndo(context, "markedUnread", marks -> marks.markUnread(postIds), () -> {});
  }

  private static void withUndo(
      Context context,
      String messageKey,
      Function<Marks, Async<Map<String, ReadMark>>> change,
      Runnable afterwards) {
    Marks marks = context.account().marks();
    context.run(
        change
            .apply(marks)
            .accept(
                changed -> {
                  if (changed.isEmpty()) {
                    context.toasts().show(Strings.get("nothingToMark"));
                    return;
                  }
                  afterwards.run();
                  context
                      .toasts()
                      .offer(
                          Formats.count(messageKey, changed.size()),
                          Strings.get("undo"),
                          () ->
                              context.run(marks.undo(changed).accept(undone -> afterwards.run())));
                }));
  }
}
