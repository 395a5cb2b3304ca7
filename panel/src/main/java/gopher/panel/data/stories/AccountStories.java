package gopher.panel.data.stories;

import static gopher.browser.library.StoryStores.CORRECTIONS;
import static gopher.browser.library.StoryStores.INDEXES;
import static gopher.browser.library.StoryStores.QUEUE;

import gopher.browser.Timer;
import gopher.browser.idb.KeyRange;
import gopher.browser.idb.Transaction;
import gopher.browser.library.ReadingLibrary;
import gopher.browser.library.StoryStores;
import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.posts.Creator;
import gopher.core.posts.Post;
import gopher.core.posts.PostCollection;
import gopher.core.stories.Correction;
import gopher.core.stories.CreatorStories;
import gopher.core.stories.Series;
import gopher.core.stories.Story;
import gopher.core.stories.StoryIndex;
import gopher.core.stories.StoryLookup;
import gopher.core.sync.SyncSummary;
import gopher.core.sync.SyncSummary.CatalogueState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The stories of one account's library. A creator's are read once, and kept until it changes. */
public final class AccountStories implements StoryLookup {
  /** Lets the first rows be painted, and a burst of changes end. */
  private static final int PREPARE_AFTER_MS = 500;

  private final ReadingLibrary library;
  private final Function<String, Creator> creators;
  private final Supplier<SyncSummary> summary;
  private final Runnable onCorrected;
  private final FinderClient finder;
  private final Map<String, Async<CreatorStories>> byCreator = new HashMap<>();
  private final Timer preparation = new Timer(() -> prepare().reportFailure());

  public AccountStories(
      String accountId,
      ReadingLibrary library,
      Function<String, Creator> creators,
      Supplier<SyncSummary> summary,
      Runnable onCorrected) {
    this.library = library;
    this.creators = creators;
    this.summary = summary;
    this.onCorrected = onCorrected;
    finder = new FinderClient(accountId);
  }

  @Override
  public Async<Story> story(Series series) {
    return of(series.campaignId()).map(stories -> stories.story(series));
  }

  @Override
  public Async<Boolean> isHidden(Series series) {
    return of(series.campaignId()).map(stories -> stories.correctionOf(series).hidden());
  }

  @Override
  public Async<List<Story>> holding(Post post) {
    return of(post.campaignId()).map(stories -> stories.holding(post.id()));
  }

  /** Whether {@link #of} would answer at once. */
  public boolean hasRead(String campaignId) {
    Async<CreatorStories> known = byCreator.get(campaignId);
    return known != null && known.isSettled();
  }

  public Async<CreatorStories> of(String campaignId) {
    Async<CreatorStories> known = byCreator.get(campaignId);
    if (known == null) {
      known = read(campaignId);
      byCreator.put(campaignId, known);
      // The caller hears of a failure, and the next one tries again.
      known.listen(stories -> {}, failure -> byCreator.remove(campaignId));
    }
    return known;
  }

  /** Posts may have changed. New ones are sorted into stories before anyone opens them. */
  public void libraryChanged() {
    byCreator.clear();
    preparation.ensure(PREPARE_AFTER_MS);
  }

  public void stop() {
    preparation.cancel();
    finder.stop();
  }

  /**
   * Changes some corrections together, and gives them as they were. Each is read again inside the
   * write, so that another panel's change to the same story is kept. They count as made in the
   * order given.
   */
  public Async<List<Correction>> correct(List<Correction> known, UnaryOperator<Correction> change) {
    List<Correction> before = new ArrayList<>();
    long nowMs = System.currentTimeMillis();
    return library
        .database()
        .write(
            transaction ->
                Loop.each(
                    known,
                    one ->
                        transaction
                            .get(CORRECTIONS, StoryStores.keyOf(one))
                            .map(row -> row.isPresent() ? Correction.fromJson(row) : one)
                            .accept(
                                stored -> {
                                  before.add(stored);
                                  put(
                                      transaction,
                                      change.apply(stored),
                                      stored,
                                      nowMs + before.size());
                                })),
            CORRECTIONS)
        .map(
            committed -> {
              onCorrected.run();
              return before;
            });
  }

  /** It must count as the later one even if the clock was set back. */
  private static void put(Transaction transaction, Correction next, Correction stored, long atMs) {
    long changedMs = Math.max(atMs, stored.changedMs() + 1);
    transaction.put(CORRECTIONS, StoryStores.keyOf(stored), next.at(changedMs).toJson());
  }

  private Async<CreatorStories> read(String campaignId) {
    Async<List<PostCollection>> collections = library.collections(campaignId);
    Async<List<Correction>> corrections = library.corrections(StoryStores.ofCreator(campaignId));

    // If the first read fails too, its failure stands for these.
    collections.ignoreFailure();
    corrections.ignoreFailure();
    CatalogueState catalogue = summary.get().catalogueOf(campaignId);
    Creator creator = creators.apply(campaignId);
    return index(campaignId)
        .then(
            index ->
                collections.then(
                    all ->
                        corrections.map(
                            own -> new CreatorStories(creator, index, all, own, catalogue))));
  }

  private Async<StoryIndex> index(String campaignId) {
    return library
        .database()
        .read(
            transaction ->
                isQueued(transaction, campaignId)
                    .then(
                        queued ->
                            queued
                                ? Async.of(Json.absent())
                                : transaction.get(INDEXES, campaignId)),
            INDEXES,
            QUEUE)
        .then(
            stored ->
                StoryIndex.isUsable(stored)
                    ? Async.of(StoryIndex.fromJson(stored))
                    : finder.update(campaignId));
  }

  private static Async<Boolean> isQueued(Transaction transaction, String campaignId) {
    return transaction
        .store(QUEUE)
        .primaryKeys(StoryStores.ofCreator(campaignId), 1)
        .map(keys -> !keys.isEmpty());
  }

  private Async<Unit> prepare() {
    return library
        .creators()
        .then(
            all -> library.database().read(transaction -> stale(transaction, all), INDEXES, QUEUE))
        .then(stale -> Loop.each(stale, id -> index(id).map(index -> Unit.UNIT)));
  }

  private static Async<List<String>> stale(Transaction transaction, List<Creator> all) {
    List<String> stale = new ArrayList<>();
    return transaction
        .store(INDEXES)
        .primaryKeys(KeyRange.ALL)
        .then(
            indexed ->
                Loop.each(
                    all,
                    creator ->
                        isQueued(transaction, creator.id())
                            .accept(
                                queued -> {
                                  if (queued || !indexed.contains(creator.id())) {
                                    stale.add(creator.id());
                                  }
                                })))
        .map(checked -> stale);
  }
}
