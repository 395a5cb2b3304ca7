package gopher.browser.library;

import gopher.browser.idb.Database;
import gopher.browser.idb.Schema;
import gopher.browser.idb.Transaction;
import gopher.core.async.Async;
import gopher.core.json.JsonObject;
import gopher.core.posts.StoredPost;
import java.util.List;

/** The layout of one account's database. docs/storage.md describes it. */
public final class LibrarySchema {
  public static final String POSTS = "posts";
  public static final String CONTENTS = "contents";
  public static final String CREATORS = "creators";
  public static final String COLLECTIONS = "collections";
  public static final String META = "meta";

  /** The ids of the posts whose text the search index has yet to take in. */
  public static final String UNINDEXED = "unindexed";

  public static final String BY_DATE = "date";
  public static final String UNREAD_BY_DATE = "unread";

  public static final String SYNC_STATE = "sync-state";
  public static final String SYNC_SUMMARY = "sync-summary";

  private static final int VERSION = 1;

  private LibrarySchema() {}

  public static Async<Database> open(String accountId) {
    return Database.open(
        "library-" + accountId,
        VERSION,
        schema -> {
          schema.store(
              POSTS,
              new Schema.Index(BY_DATE, List.of("publishedMs", "id")),
              new Schema.Index(UNREAD_BY_DATE, List.of("unreadMs", "id")));
          schema.store(CONTENTS);
          schema.store(CREATORS);
          schema.store(COLLECTIONS);
          schema.store(META);
          schema.store(UNINDEXED);
        });
  }

  /** The one way to write a post's row. It adds the fields that sparse indexes are built on. */
  public static void putPost(Transaction transaction, StoredPost stored) {
    JsonObject row = stored.toJson();
    if (stored.unread()) {
      row.put("unreadMs", stored.post().publishedMs());
    }
    transaction.put(POSTS, stored.post().id(), row);
  }
}
