package gopher.browser.library;

import static gopher.browser.library.LibrarySchema.META;
import static gopher.browser.library.LibrarySchema.MUTED;
import static gopher.browser.library.LibrarySchema.POSTS;
import static gopher.browser.library.LibrarySchema.eachPost;
import static gopher.browser.library.LibrarySchema.mutedIds;
import static gopher.browser.library.LibrarySchema.putPost;

import gopher.browser.idb.Database;
import gopher.browser.idb.Transaction;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.posts.ReadMark;
import gopher.core.posts.StoredPost;
import gopher.core.posts.WatchMark;
import gopher.core.reading.PostFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the user's reading state. Rows are read again inside each write, so none goes stale. */
public final class Marks {
  private final Database database;
  private final Consumer<List<String>> onChange;

  /** {@code onChange} hears of each committed change, with the ids of the posts concerned. */
  public Marks(Database database, Consumer<List<String>> onChange) {
    this.database = database;
    this.onChange = onChange;
  }

  /** Each change gives the earlier marks of the posts that it changed, for {@link #undo}. */
  public Async<Map<String, ReadMark>> markRead(List<String> postIds) {
    return change(postIds, Marks::markedRead);
  }

  /** It reads the rows by their list, which is far quicker than asking for each. */
  public Async<Map<String, ReadMark>> markAllRead(PostFilter filter, Set<String> exceptIds) {
    return change(
        (transaction, action) -> PageRead.eachPost(transaction, filter.narrowedToUnread(), action),
        stored -> exceptIds.contains(stored.post().id()) ? null : markedRead(stored));
  }

  /** It changes only the posts that were old when they came, and so no mark of the user's. */
  public Async<Unit> markBacklogNew(PostFilter filter) {
    return change(
            (transaction, action) -> PageRead.eachPost(transaction, filter, action),
            stored -> stored.mark() == ReadMark.BACKLOG ? stored.withMark(ReadMark.NEW) : null)
        .map(changed -> Unit.UNIT);
  }

  private static @Nullable StoredPost markedRead(StoredPost stored) {
    return stored.unread() ? stored.withMark(ReadMark.MARKED_READ) : null;
  }

  /**
   * A post that only counted as read is now really read, which a restore and an undo must respect.
   */
  public Async<Map<String, ReadMark>> markOpened(String postId) {
    return change(
        List.of(postId),
        stored -> stored.locked() || stored.mark() == ReadMark.READ ? null : stored.withRead(true));
  }

  public Async<Map<String, ReadMark>> markUnread(List<String> postIds) {
    return change(
        postIds, stored -> stored.read() && !stored.locked() ? stored.withRead(false) : null);
  }

  /** Puts back the very marks, since a restore tells the user's own from how a post arrived. */
  public Async<Map<String, ReadMark>> undo(Map<String, ReadMark> earlier) {
    return change(
        new ArrayList<>(earlier.keySet()),
        stored -> stored.undoneTo(earlier.getOrDefault(stored.post().id(), stored.mark())));
  }

  public Async<Map<String, ReadMark>> toggleRead(String postId) {
    return change(
        List.of(postId), stored -> stored.locked() ? null : stored.withRead(!stored.read()));
  }

  public Async<Map<String, ReadMark>> toggleStar(String postId) {
    return change(List.of(postId), stored -> stored.withStarred(!stored.starred()));
  }

  /** It leaves alone whatever is not a video. */
  public Async<Unit> markVideos(List<String> postIds, WatchMark watch) {
    return change(postIds, stored -> stored.isOpenVideo() ? stored.withWatch(watch) : null)
        .map(changed -> Unit.UNIT);
  }

  public Async<Unit> toggleMuted(String campaignId) {
    return database
        .write(
            transaction ->
                mutedIds(transaction)
                    .accept(
                        muted -> {
                          if (!muted.remove(campaignId)) {
                            muted.add(campaignId);
                          }
                          transaction.put(META, MUTED, Json.array(muted, Json::of));
                        }),
            META)
        .accept(committed -> onChange.accept(List.of()));
  }

  /** Gives a post's next state, or null to leave it alone. */
  private interface Edit {
    @Nullable StoredPost of(StoredPost stored);
  }

  /** Reads the posts that a change is for. */
  private interface Selection {
    Async<Unit> forEach(Transaction transaction, Consumer<StoredPost> action);
  }

  private Async<Map<String, ReadMark>> change(List<String> postIds, Edit edit) {
    return change((transaction, action) -> eachPost(transaction, postIds, action), edit);
  }

  private Async<Map<String, ReadMark>> change(Selection posts, Edit edit) {
    Map<String, ReadMark> changed = new HashMap<>();
    return database
        .write(
            transaction ->
                posts.forEach(
                    transaction,
                    stored -> {
                      StoredPost next = edit.of(stored);
                      if (next != null) {
                        putPost(transaction, next);
                        changed.put(stored.post().id(), stored.mark());
                      }
                    }),
            POSTS,
            META)
        .map(
            committed -> {
              if (!changed.isEmpty()) {
                onChange.accept(new ArrayList<>(changed.keySet()));
              }
              return changed;
            });
  }
}
