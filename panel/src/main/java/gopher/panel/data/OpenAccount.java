package gopher.panel.data;

import gopher.browser.Changes;
import gopher.browser.chrome.Strings;
import gopher.browser.idb.Database;
import gopher.browser.intl.Formats;
import gopher.browser.library.LibrarySchema;
import gopher.browser.library.Marks;
import gopher.browser.library.ReadingLibrary;
import gopher.browser.library.StoredPlaces;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.media.MediaQueue;
import gopher.core.posts.Creator;
import gopher.core.posts.Membership;
import gopher.core.storage.RewriteMark;
import gopher.core.sync.SyncSummary;
import gopher.panel.data.media.MediaLoader;
import gopher.panel.data.stories.AccountStories;
import gopher.panel.search.Indexing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One Patreon account's open library, with the small parts of it that every view needs at hand. */
public final class OpenAccount {
  private final String id;
  private final ReadingLibrary library;
  private final Marks marks;
  private final StoredPlaces places;
  private final MediaLoader media;
  private final Indexing indexing;
  private final AccountStories stories;
  private final ChangeFeed changes;
  private final Map<String, Creator> creators = new HashMap<>();
  private boolean namesChanged;
  private List<String> mutedIds = List.of();
  private SyncSummary summary = SyncSummary.fromJson(Json.absent());

  private OpenAccount(String id, Database database, MediaQueue downloads, ChangeFeed changes) {
    this.id = id;
    this.library = new ReadingLibrary(database);
    this.media = new MediaLoader(id, downloads, library);
    this.marks = new Marks(database, postIds -> changes.announce(Changes.Topic.MARKS, postIds));
    this.places = new StoredPlaces(library, () -> changes.announce(Changes.Topic.MARKS, List.of()));
    this.indexing = new Indexing(id, database);
    this.stories =
        new AccountStories(
            id,
            library,
            this::creator,
            this::summary,
            () -> changes.announce(Changes.Topic.LIBRARY, List.of()));
    this.changes = changes;
  }

  public static Async<OpenAccount> open(
      String id, MediaQueue downloads, ChangeFeed changes, Consumer<RewriteMark> onProgress) {
    return LibrarySchema.open(id, onProgress)
        .map(database -> new OpenAccount(id, database, downloads, changes))
        .then(account -> account.reload().map(loaded -> account));
  }

  Async<Unit> reload() {
    return Async.all(
            List.of(
                library.creators().accept(this::takeCreators),
                reloadMarks(),
                library.summary().accept(stored -> summary = stored)))
        .map(all -> Unit.UNIT);
  }

  private void takeCreators(List<Creator> all) {
    for (Creator next : all) {
      namesChanged |= !next.name().equals(creator(next.id()).name());
    }
    creators.clear();
    all.forEach(creator -> creators.put(creator.id(), creator));
  }

  Async<Unit> reloadMarks() {
    return library.mutedIds().accept(ids -> mutedIds = ids);
  }

  public String id() {
    return id;
  }

  public ReadingLibrary library() {
    return library;
  }

  public AccountStories stories() {
    return stories;
  }

  public StoredPlaces places() {
    return places;
  }

  public Marks marks() {
    return marks;
  }

  public MediaLoader media() {
    return media;
  }

  public Indexing indexing() {
    return indexing;
  }

  /** Whether this panel made the change that a view is hearing of. */
  public boolean isOwnChange() {
    return changes.isOwnChange();
  }

  /** Muting changes the badge, which the worker keeps. */
  public Async<Unit> toggleMuted(String campaignId) {
    return marks.toggleMuted(campaignId).always(changes::notifyWorker);
  }

  public SyncSummary.OfCreator syncOf(String campaignId) {
    SyncSummary.OfCreator known = summary.creators().get(campaignId);
    return known != null
        ? known
        : new SyncSummary.OfCreator(
            Membership.NONE, false, SyncSummary.CatalogueState.NONE, 0, null);
  }

  public SyncSummary summary() {
    return summary;
  }

  /** The present on Patreon's clock, by which posts are dated and links expire. */
  public long patreonTimeMs() {
    return summary.patreonTimeMs(System.currentTimeMillis());
  }

  public List<String> mutedIds() {
    return mutedIds;
  }

  /** Whether a creator has got a name, or a new one, since this was last asked. */
  public boolean takeNameChanges() {
    boolean changed = namesChanged;
    namesChanged = false;
    return changed;
  }

  /** In the order of their names. */
  public List<Creator> creators() {
    List<Creator> sorted = new ArrayList<>(creators.values());
    sorted.sort((one, other) -> Formats.compare(one.name(), other.name()));
    return sorted;
  }

  /** A stand-in if Patreon has not described this creator. */
  public Creator creator(String campaignId) {
    Creator known = creators.get(campaignId);
    return known != null
        ? known
        : new Creator(campaignId, Strings.get("unknownCreator"), "", "", "");
  }
}
