package gopher.core.sync;

import gopher.core.patreon.Query;
import org.jspecify.annotations.Nullable;

/** One request that sync wants. {@code id} names its creator or post, if it has one. */
record Task(Kind kind, String id, Query query) {
  /** What the answer is for. */
  enum Kind {
    /** Whose cookies these are. Nothing is stored until it is known. */
    ACCOUNT,
    /** The same request as a daily routine, which a check can do without. */
    MEMBERSHIPS,
    /** The same request, to prove a catalogue's locks. */
    CONFIRM,
    STREAM,
    LIST,
    CATALOGUE,
    COLLECTIONS,
    POST,
    /** One post of a creator's {@link Locks}. */
    SAMPLE
  }

  static Task account(Kind kind) {
    return new Task(kind, "", Query.account());
  }

  /** Null if none is due. */
  static @Nullable Task sample(Campaign campaign) {
    Locks.Sample due = campaign.locks.nextDue();
    return due == null ? null : new Task(Kind.SAMPLE, campaign.id, Query.post(due.postId));
  }

  static Task post(String postId) {
    return new Task(Kind.POST, postId, Query.post(postId));
  }

  static Task stream(SyncState state) {
    Walk walk = state.stream.currentWalk();
    return new Task(Kind.STREAM, "", Query.stream(walk.cursor.overlapping(), walk.pageSize));
  }

  static Task list(Campaign campaign) {
    return page(Kind.LIST, campaign, campaign.list.currentWalk());
  }

  static Task catalogue(Campaign campaign) {
    Catalogue catalogue = campaign.catalogue;
    return switch (catalogue.phase) {
      case POSTS -> page(Kind.CATALOGUE, campaign, catalogue.walk);
      case COLLECTIONS ->
          new Task(
              Kind.COLLECTIONS,
              campaign.id,
              Query.collections(campaign.id, catalogue.collectionsCursor));
      case CONFIRM -> new Task(Kind.CONFIRM, campaign.id, Query.account());
    };
  }

  boolean isForCatalogue() {
    return kind == Kind.CATALOGUE || kind == Kind.COLLECTIONS || kind == Kind.CONFIRM;
  }

  /** False if another job has taken this step meanwhile, or the user has called it off. */
  boolean isStillWanted(SyncState state) {
    Campaign campaign = state.campaigns.get(id);
    return switch (kind) {
      case ACCOUNT, MEMBERSHIPS, POST -> true;
      case SAMPLE -> campaign != null && asksLike(sample(campaign));
      case STREAM -> state.stream.debt != Source.Debt.NONE && asksLike(stream(state));
      case LIST ->
          campaign != null && campaign.list.debt != Source.Debt.NONE && asksLike(list(campaign));
      case CATALOGUE, COLLECTIONS, CONFIRM ->
          campaign != null
              && campaign.catalogue.state == SyncSummary.CatalogueState.RUNNING
              && asksLike(catalogue(campaign));
    };
  }

  private boolean asksLike(@Nullable Task other) {
    return other != null && query.path().equals(other.query.path());
  }

  private static Task page(Kind kind, Campaign campaign, Walk walk) {
    return new Task(kind, campaign.id, Query.posts(campaign.id, walk.cursor, walk.pageSize));
  }
}
