package gopher.core.sync;

import gopher.core.json.Json;
import gopher.core.json.Named;
import gopher.core.messages.Message;
import gopher.core.patreon.CollectionPage;
import gopher.core.patreon.Cursor;
import gopher.core.patreon.Fault;
import gopher.core.sync.SyncSummary.CatalogueState;

/** The job of fetching all that one creator has posted. */
final class Catalogue {
  /** With full pages this is 200,000 posts. It ends a list that a server invents as it goes. */
  private static final int MAX_PAGES = 2_000;

  private static final int MAX_COLLECTION_PAGES = 10;

  /** What a running job does next. */
  enum Phase implements Named {
    POSTS,
    COLLECTIONS,
    /** Locked posts only count once the account is known to have been signed in. */
    CONFIRM
  }

  CatalogueState state = CatalogueState.NONE;
  Phase phase = Phase.POSTS;
  Walk walk = wholeList();
  Cursor collectionsCursor = Cursor.TOP;
  private int collectionPages;

  void apply(Message.CatalogueAction action) {
    switch (action) {
      case START -> {
        if (state == CatalogueState.COMPLETE) {
          rewind();
        } else if (state == CatalogueState.STALLED) {
          walk.pageSize = CatalogueCost.PAGE_SIZE;
        }
        state = CatalogueState.RUNNING;
      }
      case PAUSE -> state = state == CatalogueState.RUNNING ? CatalogueState.PAUSED : state;
      case CANCEL, FORGET -> {
        rewind();
        state = CatalogueState.NONE;
      }
    }
  }

  void rewind() {
    phase = Phase.POSTS;
    walk = wholeList();
    collectionsCursor = Cursor.TOP;
    collectionPages = 0;
  }

  /** False if the list did not really end. */
  boolean advance(Walk.Progress progress) {
    if (progress == Walk.Progress.DONE) {
      phase = Phase.COLLECTIONS;
    } else if (progress != Walk.Progress.MORE || walk.pages >= MAX_PAGES) {
      walk.restart();
      state = CatalogueState.STALLED;
    }
    return state != CatalogueState.STALLED;
  }

  void advanceCollections(CollectionPage page) {
    Cursor next = page.next();
    collectionPages++;
    if (next == null
        || next.isTop()
        || page.collections().isEmpty()
        || collectionPages >= MAX_COLLECTION_PAGES) {
      phase = Phase.CONFIRM;
    } else {
      collectionsCursor = next;
    }
  }

  /** False if the job has stalled. */
  boolean adaptTo(Fault fault) {
    if (phase == Phase.POSTS && walk.adaptTo(fault)) {
      return true;
    }
    collectionsCursor = Cursor.TOP;
    if (phase == Phase.COLLECTIONS && fault.kind() == Fault.Kind.NOT_FOUND) {
      phase = Phase.CONFIRM;
    } else {
      state = CatalogueState.STALLED;
    }
    return state != CatalogueState.STALLED;
  }

  private static Walk wholeList() {
    return new Walk(0, CatalogueCost.PAGE_SIZE);
  }

  static Catalogue fromJson(Json stored) {
    Catalogue catalogue = new Catalogue();
    catalogue.state = Named.read(CatalogueState.values(), stored.get("state"), CatalogueState.NONE);
    catalogue.phase = Named.read(Phase.values(), stored.get("phase"), Phase.POSTS);
    catalogue.walk = Walk.fromJson(stored.get("walk"));
    catalogue.collectionsCursor = new Cursor(stored.get("collectionsCursor").text());
    catalogue.collectionPages = stored.get("collectionPages").asInt();
    return catalogue;
  }

  Json toJson() {
    return Json.object()
        .put("state", state)
        .put("phase", phase)
        .put("walk", walk.toJson())
        .put("collectionsCursor", collectionsCursor.value())
        .put("collectionPages", collectionPages);
  }
}
