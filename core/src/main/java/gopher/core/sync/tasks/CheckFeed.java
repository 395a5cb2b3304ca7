package gopher.core.sync.tasks;

import gopher.core.messages.CheckResult;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.patreon.Route;
import gopher.core.sync.state.CreatorState;
import gopher.core.sync.state.ListState;
import gopher.core.sync.state.RecentArrivals;
import gopher.core.sync.state.StreamState;
import gopher.core.sync.state.SyncState;
import gopher.core.sync.state.Urgency;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A Refresh of all creators, or an automatic check. */
record CheckFeed(Message.Refresh message) implements RefreshGoal {
  @Override
  public void begin(SyncState state) {
    StreamState stream = state.stream();
    boolean triesStream = !stream.isDown() || stream.mayBeTried();
    if (triesStream) {
      stream.list().want(Urgency.NOW);
    }
    for (CreatorState creator : state.followed()) {
      ListState list = creator.list();
      if (!triesStream) {
        creator.standInForStream(null);
      } else if (creator.isLeftOutOfStream()) {
        state.rotation().wantList(creator, Urgency.FALLBACK);
      } else if (list.isBehind()) {
        list.want(Urgency.FALLBACK);
      } else if ((message.auto() && creator.isUntested()) || list.awaitsRereading()) {
        list.want(Urgency.ROUTINE);
      }
    }
    if (message.auto() || state.rotation().isOverdue()) {
      state.rotation().takeTurns(state.followed());
    }
  }

  @Override
  public @Nullable Task nextForPosts(SyncState state) {
    return Planner.nextForCheck(state);
  }

  /** A check that is told to wait is asked for again, and would start its round of lists afresh. */
  @Override
  public boolean handsOver(Set<Route> tried) {
    return tried.contains(Route.POSTS) || (message.auto() && tried.contains(Route.STREAM));
  }

  @Override
  public Reply reply(SyncState state, List<String> mutedIds) {
    RecentArrivals arrivals = state.arrivals();
    return new CheckResult(
            arrivals.countSince(message.pressedMs(), id -> !mutedIds.contains(id)),
            arrivals.countSince(message.pressedMs(), mutedIds::contains),
            state.summary().caughtUp())
        .toReply();
  }
}
