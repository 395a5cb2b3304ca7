package gopher.core.sync.state;

import gopher.core.json.Json;
import gopher.core.json.Named;
import gopher.core.posts.Membership;
import gopher.core.posts.Post;
import gopher.core.sync.SyncSummary;
import gopher.core.time.Earliest;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What sync remembers of one creator. */
public final class CreatorState {

  private final String id;

  /** When Gopher first heard of the creator, or the user last removed their posts. */
  private long sinceMs;

  private Membership membership = Membership.NONE;

  /** Whether new posts are expected: it is a membership, or the stream carries it. */
  private boolean followed;

  private boolean hasPosted;
  private ListState list;

  /** When the list last answered or failed; zero if it has not since the creator was followed. */
  private long triedMs;

  /** When the rotation last wanted a long page of the list; zero if it never has. */
  long longPageMs;

  /** The list's first page was last refused as gone or forbidden. */
  private boolean listGone;

  private PostCount count = new PostCount();
  private CatalogueProgress catalogue = new CatalogueProgress();
  private LockSamples locks = new LockSamples();
  private CollectionsState collections = new CollectionsState();
  private WantedLinks links = new WantedLinks();

  /** The oldest post that came locked since the account was last known to be signed in. */
  private @Nullable Long unprovenFromMs;

  /** The stream had been read to here when the creator was followed, and answers for the rest. */
  private long inStreamAfterMs;

  /** A new post that only the list has brought. The stream must show it; empty if there is none. */
  private String awaitedPostId = "";

  /** The stream was caught leaving a post out, so every check reads the list. */
  private boolean leftOutOfStream;

  /** The user removed the posts up to this date, so no check stores them again. */
  private @Nullable Long removedToMs;

  /** The stream left the posts since this date to the list, and the user has yet to see them. */
  private @Nullable Long unseenFromMs;

  CreatorState(String id, long sinceMs) {
    this.id = id;
    this.sinceMs = sinceMs;
    this.list = new ListState(sinceMs);
  }

  public String id() {
    return id;
  }

  public ListState list() {
    return list;
  }

  public PostCount count() {
    return count;
  }

  public CatalogueProgress catalogue() {
    return catalogue;
  }

  public LockSamples locks() {
    return locks;
  }

  public CollectionsState collections() {
    return collections;
  }

  public void sawPostWithoutCollections() {
    collections.sawPostWithoutThem(catalogue.state());
  }

  /** A running catalogue reads them at its end. */
  public boolean needsCollections() {
    return collections.isBehind() && !catalogue.isRunning();
  }

  public WantedLinks links() {
    return links;
  }

  public long sinceMs() {
    return sinceMs;
  }

  public boolean isPaid() {
    return membership == Membership.PAID;
  }

  public boolean isFollowed() {
    return followed;
  }

  public boolean hasPosted() {
    return hasPosted;
  }

  public boolean isLeftOutOfStream() {
    return leftOutOfStream;
  }

  long triedMs() {
    return triedMs;
  }

  /** The list has not been tried, or has failed while no source has shown any post of theirs. */
  public boolean isUntested() {
    return triedMs == 0 || !(list.wasEverRead() || hasPosted || listGone);
  }

  /** Neither a post nor a list is known, so there is nothing for a check to read. */
  public boolean hasNothingToRead() {
    return listGone && !hasPosted;
  }

  /** Whether the library may lack something that reading the list would bring. */
  boolean isLacking() {
    return list.isBehind() || isUntested() || list.awaitsRereading();
  }

  /** The stream is not trusted alone, so a newly followed creator's own list is read once. */
  void follow(ListState stream, Urgency urgency) {
    if (!followed) {
      followed = true;
      triedMs = 0;
      inStreamAfterMs = stream.wasEverRead() ? stream.coveredToMs() : 0;
      list.want(urgency);
    }
  }

  /** True if more may be open to the account now. */
  boolean changeMembership(Membership now) {
    boolean rose = now.compareTo(membership) < 0;
    if (now == Membership.NONE && membership != Membership.NONE) {
      followed = false;
      list.giveUp();
    }
    membership = now;
    return rose;
  }

  Membership membership() {
    return membership;
  }

  public void listAnswered(long nowMs) {
    triedMs = nowMs;
    listGone = false;
  }

  public void listFailed(long nowMs) {
    triedMs = nowMs;
  }

  public void listIsGone() {
    listGone = true;
    followed &= membership != Membership.NONE; // No end of a membership will ever say so.
    if (!hasPosted) {
      list.wantNothing();
    }
  }

  /** {@code unknown} is true if the library lacks the post. */
  public void sawPost(Post post, boolean unknown) {
    if (!hasPosted) {
      catalogue.listWasNotEmpty();
      if (listGone) {
        triedMs = 0;
        list.want(Urgency.ROUTINE);
      }
      if (unseenFromMs != null && list.rereadToMs() == null) {
        list.reread(unseenFromMs, Urgency.NOW); // A list that seemed empty has not closed the gap.
      }
    }
    hasPosted = true;
    if (unknown && wouldHaveStored(post)) {
      count.sawNewPost(post);
    }
  }

  /** Whether the library would have the post already, had the list held it when last read. */
  public boolean wouldHaveStored(Post post) {
    return post.publishedMs() > list.coveredFromMs();
  }

  /** The library has every post that the list holds. */
  public void wholeListIsStored() {
    list.coverFrom(0);
  }

  public void sawInStream(Post post) {
    if (post.id().equals(awaitedPostId)) {
      awaitedPostId = "";
    }
  }

  /**
   * A post that only the list has brought tests the stream, now or at its next pass. One that is
   * dated where the list had none was backdated, which no check of the stream would see.
   */
  public void sawOnlyInList(Post post, StreamState stream) {
    ListState streamed = stream.list();
    long publishedMs = post.publishedMs();
    boolean expectedInStream =
        followed
            && streamed.wasEverRead()
            && streamed.rereadToMs() == null
            && publishedMs > Math.max(streamed.coveredFromMs(), inStreamAfterMs)
            && !(list.wasEverRead() && hasPosted && publishedMs <= list.coveredToMs());
    if (expectedInStream && publishedMs < streamed.coveredToMs()) {
      leftOutOfStream = true;
    } else if (expectedInStream
        && publishedMs > streamed.coveredToMs()
        && !streamed.isBeingRead()
        && !stream.isDown()) {
      awaitedPostId = post.id();
    }
  }

  void streamWasRead() {
    if (!awaitedPostId.isEmpty()) {
      awaitedPostId = "";
      leftOutOfStream = true;
      list.want(Urgency.NOW);
    } else if (list.isOnlyFallback() && !leftOutOfStream) {
      list.wantNothing();
      if (isUntested()) {
        list.want(Urgency.ROUTINE);
      }
    }
  }

  /** {@code gapFromMs} is set if the stream will never go back to the posts since then. */
  public void standInForStream(@Nullable Long gapFromMs) {
    awaitedPostId = "";
    if (gapFromMs != null) {
      unseenFromMs = Earliest.of(unseenFromMs, gapFromMs);
    }
    if (hasNothingToRead()) {
      return;
    }
    if (gapFromMs == null) {
      list.want(Urgency.FALLBACK);
    } else {
      list.reread(gapFromMs, Urgency.NOW);
    }
  }

  public boolean isInStreamsGap(Post post) {
    return unseenFromMs != null && post.publishedMs() >= unseenFromMs;
  }

  /** More may be open to the account now, so the list is read back to its oldest locked post. */
  public void rereadLockedPosts() {
    Long oldestMs = locks.oldestMs();
    if (oldestMs != null) {
      list.reread(oldestMs, Urgency.ROUTINE);
    }
  }

  /** Signed out, a list calls every paid post locked, so this lock needs proof of a sign-in. */
  public void sawUnprovenLock(Post post) {
    unprovenFromMs = Earliest.of(unprovenFromMs, post.publishedMs());
  }

  void trustLocks() {
    unprovenFromMs = null;
  }

  /** The account may have been signed out when posts came locked, so they are read again. */
  void distrustLocks() {
    if (unprovenFromMs != null) {
      list.reread(unprovenFromMs, Urgency.ROUTINE);
      catalogue.locksWereWrong();
      unprovenFromMs = null;
    }
  }

  void completeCatalogueIfProven() {
    if (unprovenFromMs == null) {
      catalogue.locksAreProven();
    }
  }

  boolean wasRemoved(Post post) {
    return removedToMs != null && post.publishedMs() <= removedToMs;
  }

  /** Fetching the catalogue is how the user asks for removed posts again. */
  void wantRemovedPosts() {
    if (removedToMs != null) {
      // The checks that passed over them stored none.
      list.coverFrom(Math.max(list.coveredFromMs(), removedToMs));
    }
    removedToMs = null;
  }

  /** A post that no check has reached yet is not among the removed ones, and still arrives. */
  void forgetPosts(long nowMs, StreamState stream) {
    removedToMs = Math.min(nowMs, stream.reachedMsOf(this));
    sinceMs = nowMs;
    unseenFromMs = null;
    inStreamAfterMs = stream.list().coveredToMs();
    locks = new LockSamples();
    unprovenFromMs = null;
    count.startOver();
    list.forgetPosts(nowMs);
  }

  void correctTimes(LongUnaryOperator correction) {
    sinceMs = correction.applyAsLong(sinceMs);
    triedMs = triedMs == 0 ? 0 : correction.applyAsLong(triedMs);
    list.correctTimes(correction);
    if (removedToMs != null) {
      // Never later, or posts that came after the removal would count as removed.
      removedToMs = Math.min(removedToMs, correction.applyAsLong(removedToMs));
    }
  }

  SyncSummary.OfCreator summary() {
    return new SyncSummary.OfCreator(
        membership,
        leftOutOfStream,
        listGone,
        catalogue.state(),
        catalogue.pass().mostPosts(),
        count.stated(),
        links.isWanted());
  }

  static CreatorState fromJson(Json stored) {
    CreatorState creator =
        new CreatorState(stored.get("id").text(), stored.get("sinceMs").asLong());
    creator.membership = Named.read(Membership.values(), stored.get("membership"), Membership.NONE);
    creator.followed = stored.get("followed").isTrue();
    creator.hasPosted = stored.get("hasPosted").isTrue();
    creator.list = ListState.fromJson(stored.get("list"));
    creator.triedMs = stored.get("triedMs").asLong();
    creator.longPageMs = stored.get("longPageMs").asLong();
    creator.listGone = stored.get("listGone").isTrue();
    creator.count = PostCount.fromJson(stored.get("count"));
    creator.catalogue = CatalogueProgress.fromJson(stored.get("catalogue"));
    creator.locks = LockSamples.fromJson(stored.get("locks"));
    creator.collections = CollectionsState.fromJson(stored.get("collections"));
    creator.links = WantedLinks.fromJson(stored.get("links"));
    creator.unprovenFromMs = stored.get("unprovenFromMs").longOrNull();
    creator.inStreamAfterMs = stored.get("inStreamAfterMs").asLong();
    creator.removedToMs = stored.get("removedToMs").longOrNull();
    creator.unseenFromMs = stored.get("unseenFromMs").longOrNull();
    creator.awaitedPostId = stored.get("awaitedPostId").text();
    creator.leftOutOfStream = stored.get("leftOutOfStream").isTrue();
    return creator;
  }

  Json toJson() {
    return Json.object()
        .put("id", id)
        .put("sinceMs", sinceMs)
        .put("membership", membership)
        .put("followed", followed)
        .put("hasPosted", hasPosted)
        .put("list", list.toJson())
        .put("triedMs", triedMs)
        .put("longPageMs", longPageMs)
        .put("listGone", listGone)
        .put("count", count.toJson())
        .put("catalogue", catalogue.toJson())
        .put("locks", locks.toJson())
        .put("collections", collections.toJson())
        .put("links", links.toJson())
        .put("unprovenFromMs", Json.ofNullable(unprovenFromMs))
        .put("inStreamAfterMs", inStreamAfterMs)
        .put("removedToMs", Json.ofNullable(removedToMs))
        .put("unseenFromMs", Json.ofNullable(unseenFromMs))
        .put("awaitedPostId", awaitedPostId)
        .put("leftOutOfStream", leftOutOfStream);
  }
}
