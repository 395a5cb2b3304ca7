package gopher.core.posts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one answer, in its order.
 *
 * @param cursor the one that it was asked with; empty for the newest page
 * @param total as in {@link PostComments}
 * @param linkedCursor that of the answer's link to the next page: null with no link, and empty if
 *     the link has none
 */
public record CommentPage(
    String postId,
    String cursor,
    List<Comment> threads,
    int total,
    @Nullable String linkedCursor,
    long fetchedMs) {

  /** What was fetched before stays, so that checking for new comments loses no older page. */
  public PostComments onto(@Nullable PostComments stored) {
    List<Comment> all =
        PostComments.newestFirst(stored == null ? List.of() : stored.threads(), threads);
    return new PostComments(
        postId,
        all,
        total,
        stored == null || cursor.isEmpty() ? fetchedMs : stored.fetchedMs(),
        nextAmong(all, stored));
  }

  /** With no link, clients go on from the last comment's id until they have the total. */
  private PostComments.@Nullable NextPage nextAmong(
      List<Comment> all, @Nullable PostComments stored) {
    int accountedFor = 0;
    for (Comment thread : all) {
      accountedFor += 1 + thread.replies().size() + thread.missingReplies();
    }
    if (threads.isEmpty() || (linkedCursor == null && accountedFor >= total)) {
      return null;
    }
    String lastId = threads.get(threads.size() - 1).id();
    String next = linkedCursor == null || linkedCursor.isEmpty() ? lastId : linkedCursor;
    return next.equals(cursor)
        ? null
        : new PostComments.NextPage(next, stored != null && stored.holdsPage(next, lastId));
  }
}
