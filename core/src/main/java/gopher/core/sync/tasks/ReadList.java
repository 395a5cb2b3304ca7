package gopher.core.sync.tasks;

import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import gopher.core.patreon.Fault;
import gopher.core.patreon.Query;
import gopher.core.posts.FetchedPost;
import gopher.core.sync.state.CreatorState;
import gopher.core.sync.state.ListPass;
import gopher.core.sync.state.ListState;
import gopher.core.sync.state.PostCount;
import gopher.core.sync.state.SyncState;
import gopher.core.time.Millis;

/**
 * A page of one creator's own list. It checks that creator, tests the stream, and reads known posts
 * again when their locks may have changed.
 */
record ReadList(String campaignId, Query query) implements ContentTask {
  private static final int MAX_PAGES = 200;

  /** A list that fails may mean that all will, so the lists that are not urgent wait this long. */
  private static final long PAUSE_AFTER_SERVER_FAULT_MS = 10 * Millis.MINUTE;

  static ReadList next(CreatorState creator) {
    ListPass pass = creator.list().pass();
    return new ReadList(creator.id(), Query.posts(creator.id(), pass.cursor(), pass.pageSize()));
  }

  @Override
  public boolean isWanted(SyncState state) {
    CreatorState creator = state.find(campaignId);
    return creator != null && creator.list().isDue() && equals(next(creator));
  }

  /** A rereading looks for opened posts, so they are no surprise. */
  @Override
  public boolean needsAccountCheck(SyncState state, Received received) {
    CreatorState creator = state.creator(campaignId);
    return (creator.list().isRereading() ? received.locksAPost() : received.changesALock())
        || received.looksSignedOutFor(creator);
  }

  @Override
  public Effect onAnswer(SyncState state, Received received) {
    CreatorState creator = state.creator(campaignId);
    ListState list = creator.list();
    Integer total = list.pass().isAtTop() ? received.page().total() : list.pass().firstTotal();
    if (list.pass().isAtTop()) {
      creator.count().discountDeleted(received.page());
    }
    creator.count().recountListed(received.page());
    creator.listAnswered(state.clock().nowMs());
    testStream(state, creator, received);
    countBillingPosts(creator, received);

    PostIntake intake = new PostIntake(state, received);
    if (list.isRereading()) {
      // An opened post can still move the target of a pass that starts with this page.
      intake.noteCreators((owner, post) -> rereadOlderLockedPosts(owner));
      if (list.startPass().isAtTop()) {
        creator.locks().dropAfter(list.pass().targetMs());
      }
    } else {
      // This short page must not count towards a rereading that it calls for.
      list.startPass();
      intake.noteCreators();
    }

    intake.startUnseenUnread(creator);
    boolean searches =
        creator.count().fallsShortOf(total) && creator.count().maySearch(state.clock());
    long keepsFromMs = searches ? Long.MIN_VALUE : list.keepsFromMs();
    intake.addOnlyFrom(keepsFromMs);
    Effect effect = intake.keep();
    return advance(state, creator, received, searches, keepsFromMs)
        ? effect
        : effect.then(new Sequel.TryOtherSources(Fault.stuck(query.route(), received.answer())));
  }

  private static void testStream(SyncState state, CreatorState creator, Received received) {
    for (FetchedPost fetched : received.posts()) {
      if (received.isNew(fetched.post())) {
        creator.sawOnlyInList(fetched.post(), state.stream());
      }
    }
  }

  /** They are never stored, so only their date tells whether the total has them yet. */
  private static void countBillingPosts(CreatorState creator, Received received) {
    for (FetchedPost fetched : received.page().posts()) {
      if (fetched.billingOnly() && fetched.post().publishedMs() > creator.list().coveredToMs()) {
        creator.count().sawNewPost(fetched.post());
      }
    }
  }

  /** A post has opened during a rereading, which may not go back to every locked one. */
  private static void rereadOlderLockedPosts(CreatorState creator) {
    Long lockedMs = creator.locks().oldestMs();
    if (lockedMs != null && lockedMs <= creator.list().pass().targetMs()) {
      creator.rereadLockedPosts();
    }
  }

  /** False if the list stopped short. While it {@code searches}, known posts do not end it. */
  private static boolean advance(
      SyncState state, CreatorState creator, Received received, boolean searches, long keptFromMs) {
    ListPass pass = creator.list().pass();
    PostCount count = creator.count();
    int pagesBefore = pass.pages();
    ListPass.Progress progress = received.advance(pass, creator, state.clock());
    if (pagesBefore == 0) {
      count.allowForDeletions(pass.firstTotal());
    }
    if (progress == ListPass.Progress.AT_TARGET && searches) {
      progress = pass.goPastTarget(received.page(), pagesBefore);
    }
    long nowMs = state.clock().nowMs();
    if (progress == ListPass.Progress.AT_END) {
      if (searches && creator.list().coveredFromMs() == 0) {
        count.searchedInVain(nowMs);
      }
      if (searches || !count.fallsShortOf(pass.firstTotal())) {
        count.accountFor(pass.firstTotal());
      }
      creator.list().finishPass(Math.max(0, keptFromMs), nowMs);
    } else if (progress == ListPass.Progress.AT_TARGET) {
      if (!count.fallsShortOf(pass.firstTotal())) {
        count.accountFor(pass.firstTotal());
      }
      creator.list().finishPass(Math.max(pass.reachedMs(), keptFromMs), nowMs);
    } else if (progress != ListPass.Progress.MORE || pass.pages() >= MAX_PAGES) {
      giveUp(creator.list());
      return false;
    }
    return true;
  }

  @Override
  public Effect onFault(SyncState state, Fault fault) {
    CreatorState creator = state.creator(campaignId);
    ListState list = creator.list();
    creator.listFailed(state.clock().nowMs());
    if (fault.kind() == Fault.Kind.SERVER) {
      state.stream().endPause();
      giveUp(list);
      long retryMs = state.clock().toWallMs(state.clock().nowMs() + PAUSE_AFTER_SERVER_FAULT_MS);
      boolean harmless = !list.isBehind() && !state.isBehind();
      return Effect.only(
          new Sequel.Stop(
              harmless ? new Reply.Wait(WaitReason.BACKOFF, retryMs) : fault.toReply()));
    }
    ListPass pass = list.startPass();
    boolean gone = fault.kind() == Fault.Kind.NOT_FOUND && pass.isAtTop();
    if (pass.adaptTo(fault)) {
      return Effect.NONE;
    }
    giveUp(list);
    if (gone) {
      creator.listIsGone();
      state.dropIfUnheardOf(creator);
    }
    return Effect.only(new Sequel.TryOtherSources(fault));
  }

  private static void giveUp(ListState list) {
    if (list.pass().isPastTarget()) {
      list.giveUpSearch();
    } else {
      list.giveUp();
    }
  }
}
