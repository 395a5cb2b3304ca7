package gopher.core.sync.tasks;

import gopher.core.patreon.Fault;
import gopher.core.patreon.Query;
import gopher.core.sync.state.CatalogueProgress;
import gopher.core.sync.state.CreatorState;
import gopher.core.sync.state.ListPass;
import gopher.core.sync.state.SyncState;

/** A page of a back catalogue's posts. */
record ReadCatalogue(String campaignId, Query query) implements ContentTask, CatalogueTask {
  static ReadCatalogue next(CreatorState creator) {
    ListPass pass = creator.catalogue().pass();
    return new ReadCatalogue(
        creator.id(), Query.posts(creator.id(), pass.cursor(), pass.pageSize()));
  }

  @Override
  public Effect onAnswer(SyncState state, Received received) {
    CreatorState creator = state.creator(campaignId);
    PostIntake intake = new PostIntake(state, received);
    intake.noteCreators();
    intake.startUnseenUnread(creator);
    Effect effect = intake.keep();
    CatalogueProgress catalogue = creator.catalogue();
    ListPass.Progress progress = received.advance(catalogue.pass(), creator, state.clock());
    if (progress == ListPass.Progress.AT_END) {
      catalogue.postsEnded();
      creator.wholeListIsStored();
      creator.count().accountFor(catalogue.pass().firstTotal());
    } else if (progress != ListPass.Progress.MORE || !catalogue.hasRoomForAnotherPage()) {
      catalogue.stallAtTop();
      return effect.then(new Sequel.GoOnAndReport(Fault.stuck(query.route(), received.answer())));
    }
    return effect;
  }

  @Override
  public Effect onFault(SyncState state, Fault fault) {
    CreatorState creator = state.creator(campaignId);
    if (creator.catalogue().pass().adaptTo(fault)) {
      return Effect.NONE;
    }
    creator.catalogue().stall();
    if (fault.kind() == Fault.Kind.NOT_FOUND) {
      state.dropIfUnheardOf(creator);
    }
    return Effect.only(new Sequel.GoOnAndReport(fault));
  }
}
