package gopher.core.sync.tasks;

import gopher.core.patreon.IncludedCollections;
import gopher.core.posts.Creator;
import gopher.core.posts.FetchedPost;
import gopher.core.posts.Post;
import gopher.core.posts.PostCollection;
import gopher.core.posts.StoredPost;
import gopher.core.sync.Delivery;
import gopher.core.sync.News;
import gopher.core.sync.state.CreatorState;
import gopher.core.sync.state.SyncState;
import gopher.core.sync.state.Urgency;
import gopher.core.time.Millis;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * What posts mean for the state, whichever request brought them. A task calls {@link #noteCreators}
 * and then {@link #keep}.
 */
final class PostIntake {
  /** Posts from this long before Gopher knew their creator start unread, and older ones as read. */
  private static final long UNREAD_BACKLOG_MS = 7 * Millis.DAY;

  private final SyncState state;
  private final Received received;

  /** The creators of whom this page has opened a locked post. */
  private final List<CreatorState> opened = new ArrayList<>();

  private long keepsFromMs = Long.MIN_VALUE;
  private Predicate<Post> isUnseen = post -> false;

  PostIntake(SyncState state, Received received) {
    this.state = state;
    this.received = received;
  }

  void noteCreators() {
    noteCreators(this::lookForOtherOpenedPosts);
  }

  /** {@code onOpened} is told of each stored post that was locked and now is not. */
  void noteCreators(BiConsumer<CreatorState, Post> onOpened) {
    for (FetchedPost fetched : received.posts()) {
      Post post = fetched.post();
      state.recentLocks().note(post);
      if (!post.campaignId().isEmpty()) {
        CreatorState creator = state.creator(post.campaignId());
        creator.sawPost(post, received.isNew(post));
        if (post.canView()) {
          if (!received.isNew(post) && received.lacksContentOf(post)) {
            onOpened.accept(creator, post);
          }
          creator.locks().sawOpen(post, creator.list());
        }
      }
    }
  }

  /**
   * One opened post is most likely its creator's doing, as with early access, and earns one long
   * page of their list and a look at each sample. A second means that the account may have gained a
   * tier, so the list is read back to its oldest locked post.
   */
  private void lookForOtherOpenedPosts(CreatorState creator, Post post) {
    if (opened.contains(creator)) {
      creator.rereadLockedPosts();
    } else {
      opened.add(creator);
      creator.list().reread(creator.list().coveredToMs(), Urgency.ROUTINE);
      creator.locks().askAll();
    }
  }

  /** Older posts are not added to the library. */
  void addOnlyFrom(long oldestMs) {
    keepsFromMs = oldestMs;
  }

  /** The user cannot have seen these posts, so they start unread whatever their date. */
  private void startUnread(Predicate<Post> unseen) {
    isUnseen = isUnseen.or(unseen);
  }

  /** While the stream is read back to a backup or a sign-in, all that came after it is unseen. */
  void startUnreadInStreamsRereading() {
    Long fromMs = state.stream().list().rereadToMs();
    startUnread(post -> fromMs != null && post.publishedMs() >= fromMs);
  }

  /** For a page of the creator's own list: what the stream left to it, and what was backdated. */
  void startUnseenUnread(CreatorState creator) {
    startUnreadInStreamsRereading();
    startUnread(creator::isInStreamsGap);
    if (creator.count().isKnown()) {
      startUnread(creator::wouldHaveStored);
    }
  }

  /** Gives the posts to store. Those that are locked count only once a sign-in is proven. */
  Effect keep() {
    return keep(CreatorState::sawUnprovenLock);
  }

  Effect keep(BiConsumer<CreatorState, Post> onLocked) {
    List<Delivery.Arrival> arrivals = new ArrayList<>();
    List<News.Item> news = new ArrayList<>();
    IncludedCollections included = received.page().collections();
    Map<String, Integer> unreadByCreator = new LinkedHashMap<>();
    for (FetchedPost fetched : received.posts()) {
      Post post = fetched.post();
      if (post.publishedMs() < keepsFromMs && received.isNew(post)) {
        continue;
      }
      CreatorState creator = state.find(post.campaignId());
      if (creator != null && !post.canView() && received.lacksContentOf(post)) {
        creator.locks().sawLocked(post, fetched.audience().key(), state.clock().nowMs());
        onLocked.accept(creator, post);
      }
      long sinceMs = creator == null ? state.clock().statedMs() : creator.sinceMs();
      Delivery.Arrival arrival = new Delivery.Arrival(fetched, unreadFromMs(post, sinceMs));
      arrivals.add(arrival);
      if (creator != null && received.isNew(post) && included.silentOn().contains(post.id())) {
        creator.sawPostWithoutCollections();
      }
      if (becomesUnread(arrival)) {
        boolean backlog = received.isNew(post) && post.publishedMs() < sinceMs;
        news.add(new News.Item(post.campaignId(), creatorName(post), backlog));
        unreadByCreator.put(
            post.campaignId(), unreadByCreator.getOrDefault(post.campaignId(), 0) + 1);
      }
    }
    unreadByCreator.forEach(state.arrivals()::add);
    if (received.page().provesSignIn()) {
      state.trustLocks();
    }
    for (PostCollection collection : included.collections()) {
      CreatorState creator = state.find(collection.campaignId());
      if (creator != null) {
        creator.collections().sawCollection();
      }
    }
    return new Effect(
        arrivals,
        received.page().creators(),
        included.collections(),
        null,
        news,
        new Sequel.GoOn());
  }

  private long unreadFromMs(Post post, long sinceMs) {
    return isUnseen.test(post) ? Long.MIN_VALUE : sinceMs - UNREAD_BACKLOG_MS;
  }

  private boolean becomesUnread(Delivery.Arrival arrival) {
    StoredPost stored = received.known().get(arrival.fetched().post().id());
    return arrival.onto(stored).unread() && (stored == null || !stored.unread());
  }

  private String creatorName(Post post) {
    for (Creator creator : received.page().creators()) {
      if (creator.id().equals(post.campaignId())) {
        return creator.name();
      }
    }
    return "";
  }
}
