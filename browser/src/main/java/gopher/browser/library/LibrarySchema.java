package gopher.browser.library;

import gopher.browser.idb.Database;
import gopher.browser.idb.Transaction;
import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.posts.StoredPost;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The layout of one account's database. docs/storage.md describes it. */
public final class LibrarySchema {
  public static final String POSTS = "posts";
  public static final String CONTENTS = "contents";
  public static final String CREATORS = "creators";
  public static final String COLLECTIONS = "collections";
  public static final String META = "meta";

  /** The ids of the posts whose text the search index has yet to take in. */
  public static final String UNINDEXED = "unindexed";

  /** One {@code Bookmark} for each series, by the series' id. */
  public static final String BOOKMARKS = "bookmarks";

  /** How many seconds of a post's audio have been heard, by the post's id. */
  public static final String LISTENED = "listened";

  /** In {@link #META}: the ids of the muted creators. */
  public static final String MUTED = "muted";

  public static final String SYNC_STATE = "sync-state";
  public static final String SYNC_SUMMARY = "sync-summary";

  static final String BY_CREATOR = "campaignId";

  private static final int VERSION = 1;
  private static final int POSTS_A_TASK = 50;

  private LibrarySchema() {}

  public static Async<Database> open(String accountId) {
    return Database.open(
        "library-" + accountId,
        VERSION,
        schema -> {
          schema.store(POSTS, ListIndex.NAME);
          schema.store(BOOKMARKS);
          schema.store(LISTENED);
          schema.store(CONTENTS);
          schema.store(CREATORS);
          schema.store(COLLECTIONS, BY_CREATOR);
          schema.store(META);
          schema.store(UNINDEXED);
        });
  }

  /** The one way to write a post's row. It adds the keys of the lists that hold the post. */
  public static void putPost(Transaction transaction, StoredPost stored) {
    transaction.put(
        POSTS, stored.post().id(), stored.toJson().put(ListIndex.NAME, ListIndex.keysOf(stored)));
  }

  /** Those of the posts that are stored, in the order asked for. */
  public static Async<List<StoredPost>> getPosts(Transaction transaction, List<String> postIds) {
    List<Async<Json>> rows = new ArrayList<>();
    for (String id : postIds) {
      rows.add(transaction.get(POSTS, id));
    }
    return Async.all(rows)
        .map(
            found -> {
              List<StoredPost> posts = new ArrayList<>();
              for (Json row : found) {
                if (row.isPresent()) {
                  posts.add(StoredPost.fromJson(row));
                }
              }
              return posts;
            });
  }

  /** Like {@link #getPosts}, but a few at a time, so that thousands make no long task. */
  static Async<Unit> eachPost(
      Transaction transaction, List<String> postIds, Consumer<StoredPost> action) {
    return Loop.each(
        Loop.pages(postIds, POSTS_A_TASK),
        page -> getPosts(transaction, page).accept(posts -> posts.forEach(action)));
  }

  public static Async<List<String>> mutedIds(Transaction transaction) {
    return transaction.get(META, MUTED).map(muted -> muted.list(Json::text));
  }
}
