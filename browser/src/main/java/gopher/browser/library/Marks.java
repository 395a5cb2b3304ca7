package gopher.browser.library;

import static gopher.browser.library.LibrarySchema.BOOKMARKS;
import static gopher.browser.library.LibrarySchema.LISTENED;
import static gopher.browser.library.LibrarySchema.META;
import static gopher.browser.library.LibrarySchema.MUTED;
import static gopher.browser.library.LibrarySchema.POSTS;
import static gopher.browser.library.LibrarySchema.eachPost;
import static gopher.browser.library.LibrarySchema.mutedIds;
import static gopher.browser.library.LibrarySchema.putPost;

import gopher.browser.idb.Database;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.posts.ReadMark;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Bookmark;
import java.util.ArrayList;
import java.util.List;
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

  /** Gives the ids of the posts that were not read before, which is what an undo needs. */
  public Async<List<String>> markRead(List<String> postIds) {
    return change(postIds, stored -> stored.unread() ? stored.withRead(true) : null);
  }

  /** A post that only counted as read is now really read, which a restore must respect. */
  public Async<List<String>> markOpened(String postId) {
    return change(
        List.of(postId),
        stored -> stored.locked() || stored.mark() == ReadMark.READ ? null : stored.withRead(true));
  }

  public Async<List<String>> markUnread(List<String> postIds) {
    return change(postIds, stored -> stored.read() ? stored.withRead(false) : null);
  }

  public Async<List<String>> toggleRead(String postId) {
    return change(
        List.of(postId), stored -> stored.locked() ? null : stored.withRead(!stored.read()));
  }

  public Async<List<String>> toggleStar(String postId) {
    return change(List.of(postId), stored -> stored.withStarred(!stored.starred()));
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

  public Async<Unit> save(Bookmark bookmark) {
    return put(BOOKMARKS, bookmark.series().id(), bookmark.toJson())
        .accept(committed -> onChange.accept(List.of()));
  }

  public Async<Unit> saveListened(String postId, int seconds) {
    return put(LISTENED, postId, Json.of(seconds));
  }

  private Async<Unit> put(String store, String key, Json value) {
    return database.write(
        transaction -> {
          transaction.put(store, key, value);
          return Async.done();
        },
        store);
  }

  /** Gives a post's next state, or null to leave it alone. */
  private interface Edit {
    @Nullable StoredPost of(StoredPost stored);
  }

  private Async<List<String>> change(List<String> postIds, Edit edit) {
    List<String> changed = new ArrayList<>();
    return database
        .write(
            transaction ->
                eachPost(
                    transaction,
                    postIds,
                    stored -> {
                      StoredPost next = edit.of(stored);
                      if (next != null) {
                        putPost(transaction, next);
                        changed.add(next.post().id());
                      }
                    }),
            POSTS)
        .map(
            committed -> {
              if (!changed.isEmpty()) {
                onChange.accept(changed);
              }
              return changed;
            });
  }
}
