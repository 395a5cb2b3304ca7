package gopher.panel.data;

import gopher.browser.Changes;
import gopher.browser.JsJson;
import gopher.browser.idb.Database;
import gopher.browser.library.LibrarySchema;
import gopher.browser.library.Marks;
import gopher.browser.library.ReadingLibrary;
import gopher.browser.library.StoredPlaces;
import gopher.browser.library.ViewerChoices;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.looking.PostPictures;
import gopher.core.media.MediaQueue;
import gopher.core.places.Place;
import gopher.core.posts.Post;
import gopher.core.posts.StoredPost;
import gopher.core.reading.PostFilter;
import gopher.core.reading.PostGroup;
import gopher.core.sync.SyncSummary;
import gopher.panel.data.bodies.Bodies;
import gopher.panel.data.media.MediaLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One account's library, as the viewer and the grid use it from a script of their own. */
public final class PictureLibrary {
  private static final Map<String, Async<PictureLibrary>> OPENED = new HashMap<>();

  private final ReadingLibrary library;
  private final MediaLoader media;
  private final StoredPlaces places;
  private final Marks marks;
  private final MediaQueue queue = MediaLoader.newQueue(this::patreonTimeMs);
  private SyncSummary summary = SyncSummary.fromJson(Json.absent());

  private PictureLibrary(String accountId, Database database) {
    library = new ReadingLibrary(database);
    media = new MediaLoader(accountId, queue, library);
    ChangeFeed changes = new ChangeFeed(topic -> Async.done());
    places = new StoredPlaces(library, () -> changes.announce(Changes.Topic.MARKS, List.of()));
    marks = new Marks(database, postIds -> changes.announce(Changes.Topic.MARKS, postIds));
    MediaLoader.readStatusInto(queue);
    Changes.listen(Changes.Topic.STATUS, none -> MediaLoader.readStatusInto(queue));
  }

  /** The connection is shared, until it fails as after the library was deleted. */
  public static Async<PictureLibrary> open(String accountId) {
    Async<PictureLibrary> known = OPENED.get(accountId);
    return known == null
        ? connect(accountId)
        : known.then(PictureLibrary::withSummary).either(Async::of, closed -> connect(accountId));
  }

  private static Async<PictureLibrary> connect(String accountId) {
    Async<PictureLibrary> opened =
        LibrarySchema.open(accountId)
            .then(database -> new PictureLibrary(accountId, database).withSummary());
    OPENED.put(accountId, opened);
    return opened;
  }

  private Async<PictureLibrary> withSummary() {
    return library.summary().accept(stored -> summary = stored).map(read -> this);
  }

  public MediaLoader media() {
    return media;
  }

  public ViewerChoices choices() {
    return new ViewerChoices(library.database());
  }

  /** Empty if the post is not stored. */
  public Async<Optional<PostPictures>> picturesOf(String postId) {
    return library
        .posts(List.of(postId))
        .then(
            found ->
                found.isEmpty()
                    ? Async.of(Optional.empty())
                    : picturesOf(found.get(0)).map(Optional::of));
  }

  public Async<PostPictures> picturesOf(StoredPost stored) {
    return library
        .content(stored.post().id())
        .map(content -> PostPictures.of(stored, content, Bodies.of(content), JsJson::parse));
  }

  /** Up to {@code limit} of a creator's posts that are older than {@code last}, newest first. */
  public Async<List<StoredPost>> postsOf(String campaignId, @Nullable Post last, int limit) {
    return library.page(PostFilter.of(PostGroup.ALL).withCreator(campaignId), last, limit);
  }

  public Async<Boolean> isFinished(String postId) {
    return places
        .of(List.of(postId))
        .map(found -> Optional.ofNullable(found.get(postId)).filter(Place::finished).isPresent());
  }

  public Async<Unit> save(Place place) {
    return places.save(place);
  }

  public Marks marks() {
    return marks;
  }

  private long patreonTimeMs() {
    return summary.patreonTimeMs(System.currentTimeMillis());
  }
}
