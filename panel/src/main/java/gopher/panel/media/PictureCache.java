package gopher.panel.media;

import gopher.browser.JsJson;
import gopher.browser.idb.Database;
import gopher.browser.idb.KeyRange;
import gopher.browser.idb.Records;
import gopher.browser.idb.Transaction;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.reading.MediaLinks;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.Blob;

/**
 * The pictures that one account has seen, for reading offline. The least recently seen go first.
 */
public final class PictureCache {
  public static final long MAX_BYTES = 200_000_000;

  private static final int VERSION = 1;
  private static final String BLOBS = "blobs";
  private static final String ENTRIES = "entries";
  private static final String TOTALS = "totals";
  private static final String BYTES = "bytes";
  private static final String BY_SEEN = "seenMs";
  private static final String BY_CREATOR = "campaignId";

  private final String accountId;
  private @Nullable Async<Database> database;

  public PictureCache(String accountId) {
    this.accountId = accountId;
  }

  public Async<Long> sizeBytes() {
    return open()
        .then(opened -> opened.read(transaction -> transaction.get(TOTALS, BYTES), TOTALS))
        .map(Json::asLong);
  }

  public Async<Unit> dropCreator(String campaignId) {
    return evict(BY_CREATOR, KeyRange.only(campaignId), 0);
  }

  /** Empty if the picture is not here. */
  public Async<Optional<Blob>> find(String url) {
    String key = MediaLinks.identity(url);
    return open()
        .then(opened -> opened.read(transaction -> transaction.get(BLOBS, key), BLOBS))
        .map(
            found -> {
              if (found.isPresent()) {
                touch(key);
              }
              return Optional.ofNullable(found.isPresent() ? (Blob) JsJson.toJs(found) : null);
            });
  }

  Async<Unit> keep(String url, String campaignId, Blob blob) {
    String key = MediaLinks.identity(url);
    return write(
            transaction ->
                transaction
                    .get(ENTRIES, key)
                    .then(
                        before ->
                            transaction
                                .get(TOTALS, BYTES)
                                .map(
                                    total -> {
                                      long totalBytes =
                                          total.asLong()
                                              - before.get(BYTES).asLong()
                                              + blob.getSize();
                                      transaction.put(BLOBS, key, JsJson.wrap(blob));
                                      transaction.put(
                                          ENTRIES, key, entry(blob.getSize(), campaignId));
                                      transaction.put(TOTALS, BYTES, Json.ofLong(totalBytes));
                                      return totalBytes;
                                    })))
        .then(
            totalBytes ->
                totalBytes > MAX_BYTES ? evict(BY_SEEN, KeyRange.ALL, MAX_BYTES) : Async.done());
  }

  /** Deletes pictures in the order of an index, until the rest take at most {@code targetBytes}. */
  private Async<Unit> evict(String index, KeyRange range, long targetBytes) {
    return write(
        transaction ->
            transaction
                .get(TOTALS, BYTES)
                .then(
                    total -> {
                      long[] leftBytes = {total.asLong()};
                      return transaction
                          .index(ENTRIES, index)
                          .scan(
                              range,
                              Records.Direction.ASCENDING,
                              entry -> {
                                transaction.delete(BLOBS, entry.primaryKey());
                                transaction.delete(ENTRIES, entry.primaryKey());
                                leftBytes[0] -= entry.value().get(BYTES).asLong();
                                return leftBytes[0] > targetBytes;
                              })
                          .accept(
                              ended -> transaction.put(TOTALS, BYTES, Json.ofLong(leftBytes[0])));
                    }));
  }

  private void touch(String key) {
    open()
        .then(
            opened ->
                opened.write(
                    transaction ->
                        transaction
                            .get(ENTRIES, key)
                            .accept(
                                entry -> {
                                  if (entry.isPresent()) {
                                    transaction.put(
                                        ENTRIES,
                                        key,
                                        entry(
                                            entry.get(BYTES).asLong(),
                                            entry.get(BY_CREATOR).text()));
                                  }
                                }),
                    ENTRIES));
  }

  private static Json entry(long bytes, String campaignId) {
    return Json.object()
        .put(BYTES, bytes)
        .put(BY_CREATOR, campaignId)
        .put(BY_SEEN, System.currentTimeMillis());
  }

  private <T> Async<T> write(Function<Transaction, Async<T>> work) {
    return open().then(opened -> opened.write(work, BLOBS, ENTRIES, TOTALS));
  }

  /** Opened at first use, to keep it off the way to the first rows. */
  private Async<Database> open() {
    if (database == null) {
      database =
          Database.open(
              "pictures-" + accountId,
              VERSION,
              schema -> {
                schema.store(BLOBS);
                schema.store(ENTRIES, BY_SEEN, BY_CREATOR);
                schema.store(TOTALS);
              });
    }
    return database;
  }
}
