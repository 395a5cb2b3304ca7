package gopher.panel.data.backup;

import static gopher.browser.library.LibrarySchema.COLLECTIONS;
import static gopher.browser.library.LibrarySchema.CREATORS;
import static gopher.browser.library.LibrarySchema.LISTENED;
import static gopher.browser.library.LibrarySchema.META;
import static gopher.browser.library.LibrarySchema.MUTED;
import static gopher.browser.library.LibrarySchema.PLACES;
import static gopher.browser.library.LibrarySchema.POSTS;
import static gopher.browser.library.LibrarySchema.UNINDEXED;

import gopher.browser.idb.Database;
import gopher.browser.idb.KeyRange;
import gopher.browser.idb.Transaction;
import gopher.browser.library.KeptFiles;
import gopher.browser.library.LibrarySchema;
import gopher.browser.library.Marks;
import gopher.browser.library.StoredComments;
import gopher.browser.library.StoredListening;
import gopher.browser.library.StoryStores;
import gopher.browser.library.ViewerChoices;
import gopher.core.archive.RestoreWrites;
import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.backup.BackupEntry;
import gopher.core.backup.Merge;
import gopher.core.json.Json;
import gopher.core.keep.files.KeptFile;
import gopher.core.listening.EpisodeProgress;
import gopher.core.media.ByteSource;
import gopher.core.places.Place;
import gopher.core.posts.StoredPost;
import gopher.core.reading.PostFilter;
import gopher.core.reading.PostGroup;
import gopher.core.stories.Correction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Adds a backup's entries to a library. It only ever adds, so it can be cut off and run again. */
public final class LibraryMerge implements RestoreWrites.Destination {
  private final Database library;

  /** The creators of the backup's posts. */
  private final Set<String> campaignIds = new LinkedHashSet<>();

  /** Those who have gained a post in the present write. */
  private final Set<String> changedCreatorIds = new HashSet<>();

  /** The posts of the present write, as they now are. */
  private final List<StoredPost> mergedPosts = new ArrayList<>();

  private int newPosts;

  public LibraryMerge(Database library) {
    this.library = library;
  }

  public int newPosts() {
    return newPosts;
  }

  @Override
  public Async<Boolean> addFile(KeptFile file, ByteSource bytes) {
    return new KeptFiles(library).restore(file, bytes);
  }

  @Override
  public Async<Unit> add(List<BackupEntry> entries, Runnable onSent) {
    return library.write(
        transaction -> {
          changedCreatorIds.clear();
          mergedPosts.clear();
          return mayHoldAny(transaction, entries)
              .then(mayHold -> addAll(transaction, entries, mayHold))
              .accept(all -> onSent.run())
              .then(sent -> KeptFiles.plannerIn(transaction).followRestored(mergedPosts));
        },
        LibrarySchema.storesOfPostsAnd(PLACES, LISTENED, StoryStores.CORRECTIONS));
  }

  /**
   * A check stores the posts since a backup as unread. This does the same for those of the backup's
   * creators that the library has already taken as old.
   */
  public Async<Unit> markUnseenAfter(long newestPostMs) {
    Marks marks = new Marks(library, changedIds -> {});
    PostFilter gap =
        PostFilter.of(PostGroup.ALL)
            .withPeriod(new PostFilter.Period(newestPostMs + 1, Long.MAX_VALUE));
    return Loop.each(new ArrayList<>(campaignIds), id -> marks.markBacklogNew(gap.withCreator(id)));
  }

  /** A backup's posts come in the order of their ids, so one request can spare one for each. */
  private static Async<Boolean> mayHoldAny(Transaction transaction, List<BackupEntry> entries) {
    List<String> ids = new ArrayList<>();
    for (BackupEntry entry : entries) {
      if (entry instanceof BackupEntry.OfPost post) {
        ids.add(post.stored().post().id());
      }
    }
    return ids.isEmpty()
        ? Async.of(false)
        : transaction
            .store(POSTS)
            .primaryKeys(KeyRange.spanning(Collections.min(ids), Collections.max(ids)), 1)
            .map(found -> !found.isEmpty());
  }

  private Async<List<Unit>> addAll(
      Transaction transaction, List<BackupEntry> entries, boolean mayHold) {
    List<Async<Unit>> merged = new ArrayList<>();
    entries.forEach(entry -> merged.add(add(transaction, entry, mayHold)));
    return Async.all(merged);
  }

  private Async<Unit> add(Transaction transaction, BackupEntry entry, boolean mayHold) {
    if (entry instanceof BackupEntry.OfPost post) {
      return (mayHold ? transaction.get(POSTS, post.stored().post().id()) : Async.of(Json.absent()))
          .accept(own -> addPost(transaction, own.orNull(StoredPost::fromJson), post));
    } else if (entry instanceof BackupEntry.OfComments of) {
      return StoredComments.restore(transaction, of.comments());
    } else if (entry instanceof BackupEntry.OfCreator of) {
      return putUnless(
          own -> true, transaction, CREATORS, of.creator().id(), of.creator().toJson());
    } else if (entry instanceof BackupEntry.OfCollection of) {
      return putUnless(
          own -> true, transaction, COLLECTIONS, of.collection().id(), of.collection().toJson());
    } else if (entry instanceof BackupEntry.OfPlace of) {
      String postId = of.place().postId();
      return transaction
          .get(PLACES, postId)
          .accept(own -> transaction.put(PLACES, postId, Place.later(own, of.place().toJson())));
    } else if (entry instanceof BackupEntry.Listened heard) {
      return putUnless(
          own -> !heard.progress().isLaterThan(EpisodeProgress.fromJson(own)),
          transaction,
          LISTENED,
          heard.postId(),
          heard.progress().toJson());
    } else if (entry instanceof BackupEntry.OfPlaylist of) {
      return StoredListening.restore(transaction, of.playlist());
    } else if (entry instanceof BackupEntry.OfCorrection of) {
      Correction correction = of.correction();
      return putUnless(
          own -> Correction.fromJson(own).changedMs() >= correction.changedMs(),
          transaction,
          StoryStores.CORRECTIONS,
          StoryStores.keyOf(correction),
          correction.toJson());
    } else if (entry instanceof BackupEntry.OfViewer of) {
      return ViewerChoices.merge(transaction, of.choice());
    } else if (entry instanceof BackupEntry.Exported exported) {
      return ExportHistory.add(transaction, exported.parts());
    } else if (entry instanceof BackupEntry.Muted muted) {
      return LibrarySchema.mutedIds(transaction)
          .accept(
              own -> {
                Set<String> both = new LinkedHashSet<>(own);
                both.addAll(muted.campaignIds());
                transaction.put(META, MUTED, Json.array(both, Json::of));
              });
    }
    return Async.done();
  }

  private void addPost(
      Transaction transaction, @Nullable StoredPost own, BackupEntry.OfPost entry) {
    StoredPost restored = entry.stored();
    String id = restored.post().id();
    StoredPost merged = own == null ? restored : Merge.post(own, restored);
    boolean takesContent = own == null || Merge.takesContent(own, restored);
    if (takesContent) {
      LibrarySchema.putContent(transaction, id, entry.content());
      transaction.put(UNINDEXED, id, Json.of(id));
    }
    if (takesContent || !merged.equals(own)) {
      LibrarySchema.putPost(transaction, merged);
    }
    if (own == null && changedCreatorIds.add(merged.post().campaignId())) {
      StoryStores.discardIndex(transaction, merged.post().campaignId());
    }
    if (!restored.post().campaignId().isEmpty()) {
      campaignIds.add(restored.post().campaignId());
    }
    mergedPosts.add(merged);
    newPosts += own == null ? 1 : 0;
  }

  private static Async<Unit> putUnless(
      Predicate<Json> ownStays, Transaction transaction, String store, String key, Json value) {
    return transaction
        .get(store, key)
        .accept(
            own -> {
              if (!own.isPresent() || !ownStays.test(own)) {
                transaction.put(store, key, value);
              }
            });
  }
}
