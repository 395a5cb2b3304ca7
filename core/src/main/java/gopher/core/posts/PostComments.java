package gopher.core.posts;

import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.time.Dates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that has been fetched of one post's comments.
 *
 * @param threads newest first
 * @param total how many comments and replies Patreon says there are; zero if it does not say
 * @param fetchedMs when the newest page came
 * @param next null once the last page has come
 */
public record PostComments(
    String postId, List<Comment> threads, int total, long fetchedMs, @Nullable NextPage next) {

  private static final int THREADS_A_STEP = 100;

  /** {@code held} is true if an earlier reading has already brought what lies there. */
  public record NextPage(String cursor, boolean held) {}

  /** The comments and replies that are here to read. */
  public int held() {
    int count = threads.size();
    for (Comment thread : threads) {
      count += thread.replies().size();
    }
    return count;
  }

  /** With those that have yet to be fetched. */
  public int count() {
    return Math.max(total, held());
  }

  /** Whether an earlier reading has gone on past that thread, to the page at {@code cursor}. */
  boolean holdsPage(String cursor, String afterThreadId) {
    if (new NextPage(cursor, false).equals(next)) {
      return false;
    }
    for (int i = 0; i < threads.size() - 1; i++) {
      if (threads.get(i).id().equals(afterThreadId)) {
        return true;
      }
    }
    return false;
  }

  /** What a restore makes of two copies: the comments of both, and the later one's word. */
  public PostComments joinedWith(PostComments restored) {
    PostComments later = restored.fetchedMs > fetchedMs ? restored : this;
    PostComments earlier = restored.fetchedMs > fetchedMs ? this : restored;
    return new PostComments(
        postId,
        newestFirst(earlier.threads, later.threads),
        later.total,
        later.fetchedMs,
        later.next);
  }

  static List<Comment> newestFirst(List<Comment> earlier, List<Comment> later) {
    List<Comment> threads = Comment.union(earlier, later);
    Collections.reverse(threads);
    return threads;
  }

  public static PostComments fromJson(Json stored) {
    return read(stored, stored.get("threads").list(Comment::fromJson));
  }

  /** Reads a few threads at a time, and waits for {@code pause} between them. */
  public static Async<PostComments> fromJson(Json stored, Supplier<Async<Unit>> pause) {
    List<Comment> threads = new ArrayList<>();
    return Loop.each(
            Loop.pages(stored.get("threads").items(), THREADS_A_STEP),
            rows ->
                (threads.isEmpty() ? Async.done() : pause.get())
                    .accept(paused -> rows.forEach(row -> threads.add(Comment.fromJson(row)))))
        .map(done -> read(stored, threads));
  }

  private static PostComments read(Json stored, List<Comment> threads) {
    return new PostComments(
        stored.get("postId").text(),
        threads,
        stored.get("total").asInt(),
        Dates.showable(stored.get("fetchedMs").asLong()),
        stored
            .get("next")
            .orNull(next -> new NextPage(next.get("cursor").text(), next.get("held").isTrue())));
  }

  public Json toJson() {
    return Json.object()
        .put("postId", postId)
        .put("threads", Json.array(threads, Comment::toJson))
        .put("total", total)
        .put("fetchedMs", fetchedMs)
        .put(
            "next",
            Json.ofNullable(
                next, page -> Json.object().put("cursor", page.cursor).put("held", page.held)));
  }
}
