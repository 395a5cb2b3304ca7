package gopher.player;

import gopher.browser.BrowserException;
import gopher.browser.Changes;
import gopher.browser.chrome.Messaging;
import gopher.browser.library.Marks;
import gopher.browser.library.ReadingLibrary;
import gopher.browser.library.StoredListening;
import gopher.browser.library.StoredPlaces;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.listening.Episode;
import gopher.core.listening.EpisodeLookup;
import gopher.core.listening.EpisodeProgress;
import gopher.core.listening.Playlist;
import gopher.core.messages.Message;
import gopher.core.places.Place;
import gopher.core.posts.Post;
import gopher.core.posts.PostContent;
import gopher.core.posts.WatchMark;
import gopher.core.reading.Hearing;
import gopher.core.stories.Series;
import gopher.core.stories.Story;
import gopher.panel.data.stories.AccountStories;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One account's episodes in IndexedDB. A full disk stops the saving, but not the listening. */
final class LibraryEpisodes implements EpisodeLookup {
  private final String accountId;
  private final ReadingLibrary library;
  private final StoredListening listening;

  LibraryEpisodes(String accountId, ReadingLibrary library) {
    this.accountId = accountId;
    this.library = library;
    listening = new StoredListening(library.database());
  }

  @Override
  public Async<Playlist> playlist() {
    return listening.playlist();
  }

  @Override
  public Async<Optional<Playlist>> change(UnaryOperator<Playlist> edit) {
    return listening
        .change(edit)
        .either(
            stored -> Async.of(Optional.of(stored)),
            failure ->
                BrowserException.isDiskFull(failure)
                    ? Async.of(Optional.<Playlist>empty())
                    : Async.failed(failure))
        .always(() -> Changes.announce(Changes.Topic.PLAYLIST, List.of()));
  }

  @Override
  public Async<Optional<Episode>> episode(String postId) {
    return library
        .posts(List.of(postId))
        .then(
            found ->
                found.isEmpty() || found.get(0).locked()
                    ? Async.of(Optional.empty())
                    : library.content(postId).then(parts -> episode(found.get(0).post(), parts)));
  }

  private Async<Optional<Episode>> episode(Post post, PostContent content) {
    PostContent.Media audio = content.audio();
    return audio == null
        ? Async.of(Optional.empty())
        : listening
            .progress(post.id())
            .map(progress -> Optional.of(new Episode(post, audio, content.coverUrl(), progress)));
  }

  @Override
  public Async<Unit> save(String postId, EpisodeProgress progress, boolean showsInRows) {
    return unlessFull(
        listening
            .change(postId, before -> progress)
            .accept(
                saved -> {
                  if (showsInRows) {
                    announce(List.of(postId));
                  }
                }));
  }

  @Override
  public Async<Unit> finish(Playlist.Entry entry, Post post, long startedMs) {
    Marks marks = new Marks(library.database(), LibraryEpisodes::announce);
    return unlessFull(
        marks
            .markOpened(post.id())
            .then(marked -> marks.markVideos(List.of(post.id()), WatchMark.DISMISSED))
            .then(marked -> Place.isLong(post) ? Async.done() : movePlace(entry, post, startedMs))
            // The worker keeps the badge.
            .always(() -> Messaging.ask(Message.Signal.CHANGED).reportFailure()));
  }

  private Async<Unit> movePlace(Playlist.Entry entry, Post post, long startedMs) {
    return storyOf(entry, post)
        .then(
            story ->
                new StoredPlaces(library, () -> announce(List.of()))
                    .finish(new Hearing(story.series(), post.id(), startedMs)));
  }

  @Override
  public Async<List<String>> following(Playlist.Entry entry, Post post) {
    return storyOf(entry, post)
        .map(
            story -> {
              List<String> ids = story.postIds();
              int index = story.indexOf(post.id());
              return index < 0 ? List.of() : ids.subList(index + 1, ids.size());
            });
  }

  /** Read afresh each time, so that an episode which has come meanwhile is in it. */
  private Async<Story> storyOf(Playlist.Entry entry, Post post) {
    Series series = entry.series();
    return library
        .creator(post.campaignId())
        .then(
            creator ->
                library
                    .summary()
                    .map(
                        sync ->
                            new AccountStories(
                                accountId, library, id -> creator, () -> sync, () -> {})))
        .then(
            stories ->
                (series == null ? stories.mainOf(post) : stories.story(series))
                    .always(stories::stop));
  }

  private static void announce(List<String> postIds) {
    Changes.announce(Changes.Topic.MARKS, postIds);
  }

  private static Async<Unit> unlessFull(Async<Unit> write) {
    return write.either(
        Async::of,
        failure -> BrowserException.isDiskFull(failure) ? Async.done() : Async.failed(failure));
  }
}
