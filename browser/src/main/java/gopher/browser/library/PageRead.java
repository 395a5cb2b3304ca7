package gopher.browser.library;

import gopher.browser.idb.Records;
import gopher.browser.idb.Transaction;
import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.posts.Post;
import gopher.core.posts.StoredPost;
import gopher.core.reading.PostFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fills one page of a filtered list. It reads in batches, since each is a trip to another process.
 */
final class PageRead {
  /** Few enough to make no long task. */
  private static final int LARGEST_BATCH = 200;

  private final Records index;
  private final Async<List<String>> mutedIds;
  private final PostFilter filter;
  private final int limit;
  private final List<StoredPost> page = new ArrayList<>();

  PageRead(Transaction transaction, PostFilter filter, int limit) {
    this(ListIndex.in(transaction), LibrarySchema.mutedIds(transaction), filter, limit);
  }

  private PageRead(Records index, Async<List<String>> mutedIds, PostFilter filter, int limit) {
    this.index = index;
    this.mutedIds = mutedIds;
    this.filter = filter;
    this.limit = limit;
  }

  /** Goes through all that passes the filter, a few at a time so as to make no long task. */
  static Async<Unit> eachPost(
      Transaction transaction, PostFilter filter, Consumer<StoredPost> action) {
    Records index = ListIndex.in(transaction);
    Async<List<String>> mutedIds = LibrarySchema.mutedIds(transaction);
    @Nullable Post[] last = {null};
    return Loop.whileTrue(
        () ->
            new PageRead(index, mutedIds, filter, LibrarySchema.POSTS_A_TASK)
                .after(last[0])
                .map(
                    page -> {
                      for (StoredPost stored : page) {
                        action.accept(stored);
                        last[0] = stored.post();
                      }
                      return page.size() == LibrarySchema.POSTS_A_TASK;
                    }));
  }

  Async<List<StoredPost>> after(@Nullable Post last) {
    Async<List<StoredPost>> filled = new Async<>();
    read(last, Math.min(limit, LARGEST_BATCH), filled);
    return filled;
  }

  /** Batches grow while the filter turns posts down. */
  private void read(@Nullable Post last, int batch, Async<List<StoredPost>> filled) {
    Records.Direction direction =
        filter.order() == PostFilter.Order.NEWEST_FIRST
            ? Records.Direction.DESCENDING
            : Records.Direction.ASCENDING;
    index
        .values(ListIndex.rest(filter, last), direction, batch)
        .then(
            rows ->
                mutedIds.accept(
                    muted -> {
                      Post reached = take(rows, muted);
                      if (page.size() == limit || rows.size() < batch) {
                        filled.complete(page);
                      } else {
                        read(reached, Math.min(2 * batch, LARGEST_BATCH), filled);
                      }
                    }))
        .listen(unit -> {}, filled::fail);
  }

  /** Gives the last post looked at. */
  private @Nullable Post take(List<Json> rows, List<String> muted) {
    Post reached = null;
    for (int i = 0; i < rows.size() && page.size() < limit; i++) {
      StoredPost stored = StoredPost.fromJson(rows.get(i));
      reached = stored.post();
      if (filter.matches(stored, muted)) {
        page.add(stored);
      }
    }
    return reached;
  }
}
