package gopher.core.limits;

import gopher.core.budgets.Budget;
import gopher.core.budgets.Usage;
import gopher.core.messages.Failure;
import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import gopher.core.time.Millis;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The limits on API requests, as pure functions of a ledger, the time and a random number. */
public final class Limiter {
  private static final long GAP_MS = 900;
  private static final long JITTER_MS = 600;
  private static final long CLAIM_MS = 10 * Millis.MINUTE;
  static final int THROTTLES_TO_STOP = 10;

  /**
   * A request that a runner is ready to send.
   *
   * @param subject of the automatic attempt, on every try: a retry may be the first to arrive
   */
  public record Offer(
      String ticket,
      int tabId,
      String cookieStore,
      String key,
      Need need,
      @Nullable String subject) {}

  private Limiter() {}

  /** What {@link #admit} would decide now. It grants nothing. */
  public static Decision judge(Ledger ledger, Need need, List<Rule> rules, Moment now) {
    return judge(ledger, need, new Bill(ledger, need, rules, now), now);
  }

  private static Decision judge(Ledger ledger, Need need, Bill bill, Moment now) {
    if (ledger.stop != null
        && (ledger.stop != Failure.SIGNED_OUT || need.purpose().isBackground())) {
      return new Decision.Stop(ledger.stop);
    }
    Long claimedUntilMs = ledger.claims.get(need.subject());
    if (claimedUntilMs != null && claimedUntilMs > now.steadyMs()) {
      return Decision.Wait.of(
          new Reply.Wait(WaitReason.AUTO_LIMIT, now.wallAt(claimedUntilMs)), now, List.of());
    }
    // An open lease is closed by settling it, never by the passing of time.
    long ownWaitUntilMs =
        ledger.lease == null ? ledger.gapUntilMs : now.steadyMs() + Lease.LENGTH_MS;
    return bill.decide(ownWaitUntilMs, pauseOf(ledger));
  }

  /** Checks every limit and, if all allow it, charges them and opens the lease. */
  public static Step<Decision> admit(Ledger ledger, Offer offer, List<Rule> rules, Moment now) {
    Need need = offer.need();
    Bill bill = new Bill(ledger, need, rules, now);
    Decision decision = judge(ledger, need, bill, now);
    if (!(decision instanceof Decision.Go)) {
      return new Step<>(ledger, decision);
    }
    Ledger next = ledger.copy();
    next.lease = new Lease(offer.ticket(), offer.tabId(), offer.key(), need, bill.chargeTo(next));
    next.allowance--;
    next.tabless = ledger.tabless.afterRequestFrom(offer.cookieStore());
    next.claims.values().removeIf(untilMs -> untilMs <= now.steadyMs());
    if (offer.subject() != null) {
      next.claims.put(offer.subject(), next.lease.deadlineMs() + CLAIM_MS);
    }
    return new Step<>(next, decision);
  }

  /**
   * Takes in what came of a ticket. News of a ticket whose lease is already closed can only tighten
   * the limits.
   *
   * @param random in [0, 1), for the next gap
   */
  public static Ledger settle(
      Ledger ledger, int tabId, String ticket, Feedback feedback, Moment now, double random) {
    if (ledger.hasSettled(ticket)) {
      return ledger;
    }
    Ledger next = ledger.copy();
    Lease lease = ledger.lease;
    long endedMs = now.steadyMs() - feedback.ageMs();
    Feedback.Allowance allowance = feedback.allowance();
    if (lease != null && lease.ticket().equals(ticket)) {
      next.lease = null;
      if (feedback.kind() == Feedback.Kind.NOT_SENT) {
        refund(next, lease);
        return next;
      }
      endedMs = close(next, lease, feedback.kind(), endedMs);
      next.gapUntilMs = endedMs + GAP_MS + (long) (random * JITTER_MS);
      if (allowance != null) {
        next.allowance = allowance.requests();
        next.allowanceUntilMs = Backoff.boundedEnd(endedMs, allowance.forMs());
      }
    } else if (allowance != null) {
      // Nobody knows how much of a count that comes late has been spent since.
      next.backoff = next.backoff.atLeast(endedMs, allowance.forMs());
    }
    // The tab may yet offer the answer that the worker took for lost.
    if (!isUnanswered(feedback.kind())) {
      next.noteSettled(tabId, ticket);
    }
    heed(next, feedback, endedMs);
    return next;
  }

  /** Follows {@link #settle} for a request that the worker sent itself. */
  public static Ledger afterTabless(Ledger ledger, Feedback.Kind kind) {
    boolean refused = kind == Feedback.Kind.CHALLENGE || kind == Feedback.Kind.BLOCKED;
    return refused ? with(ledger, Tabless.REFUSED) : ledger;
  }

  /** The user has turned checks without a tab off, so turning them on will be a new choice. */
  public static Ledger forgetTablessRefusal(Ledger ledger) {
    return ledger.tabless == Tabless.REFUSED ? with(ledger, Tabless.POSSIBLE) : ledger;
  }

  private static Ledger with(Ledger ledger, Tabless tabless) {
    Ledger next = ledger.copy();
    next.tabless = tabless;
    return next;
  }

  /** The user's Resume. A pause that Patreon asked for still stands. */
  public static Ledger resume(Ledger ledger) {
    if (ledger.stop == null) {
      return ledger;
    }
    Ledger next = ledger.copy();
    next.stop = null;
    next.mediaThrottlesInARow = 0;
    next.throttlesInARow = 0;
    return next;
  }

  /** There is reason to think that the user has signed in. It lifts no other stop. */
  public static Ledger signedIn(Ledger ledger) {
    return ledger.stop == Failure.SIGNED_OUT ? resume(ledger) : ledger;
  }

  /** The wait that Patreon has asked for or earned, if it is not over. */
  public static Reply.@Nullable Wait pause(Ledger ledger, Moment now) {
    return pauseOf(ledger).waitAt(now);
  }

  /** What stands in for history that cannot be read: the shortest windows, spent just now. */
  static Ledger spentWindow(Moment now) {
    Ledger next = new Ledger();
    int windowful = Rules.FIVE_MINUTES.budget().limit();
    for (Rule rule : Rules.BUILT_IN) {
      if (rule.scope() == Scope.ALL) {
        next.usage.put(rule.budget().name(), Usage.NONE.plus(now.steadyMs(), windowful));
      }
    }
    Budget media = Rules.MEDIA.budget();
    next.usage.put(
        media.name(), Usage.NONE.plus(now.steadyMs() + MediaLimiter.PERMIT_MS, media.limit()));
    return next;
  }

  private static Backoff pauseOf(Ledger ledger) {
    return ledger.allowance > 0
        ? ledger.backoff
        : ledger.backoff.askedUntil(ledger.allowanceUntilMs);
  }

  private static void refund(Ledger next, Lease lease) {
    Bill.refund(next, lease.charge());
    next.allowance++;
    next.claims.remove(lease.need().subject());
  }

  /** Counts the request as late as the server can have seen it, and returns when it ended. */
  private static long close(Ledger next, Lease lease, Feedback.Kind kind, long reportedEndMs) {
    long seenMs =
        Math.max(
            reportedEndMs,
            isUnanswered(kind) ? lease.deadlineMs() : lease.charge().at().steadyMs());
    Bill.postpone(next, lease.charge(), seenMs);
    if (lease.need().subject() != null) {
      next.claims.put(lease.need().subject(), seenMs + CLAIM_MS);
    }
    if (kind == Feedback.Kind.ANSWERED) {
      next.backoff = next.backoff.afterSuccess();
      next.throttlesInARow = 0;
    }
    return kind == Feedback.Kind.BROKEN ? reportedEndMs : seenMs;
  }

  private static boolean isUnanswered(Feedback.Kind kind) {
    return kind == Feedback.Kind.UNKNOWN || kind == Feedback.Kind.BROKEN;
  }

  private static void heed(Ledger next, Feedback feedback, long endedMs) {
    switch (feedback.kind()) {
      case NOT_SENT, ANSWERED -> {}
      case UNKNOWN, BROKEN, SERVER_ERROR ->
          next.backoff = next.backoff.afterFailure(endedMs, feedback);
      case THROTTLED -> {
        next.backoff = next.backoff.afterFailure(endedMs, feedback);
        next.throttlesInARow++;
        if (next.throttlesInARow >= THROTTLES_TO_STOP) {
          next.stop = Failure.THROTTLED;
        }
      }
      case SIGNED_OUT -> next.stop = next.stop == null ? Failure.SIGNED_OUT : next.stop;
      case CHALLENGE, BLOCKED -> {
        next.stop =
            feedback.kind() == Feedback.Kind.CHALLENGE ? Failure.CHALLENGE : Failure.BLOCKED;
        next.backoff = next.backoff.atLeast(endedMs, feedback.waitMs());
      }
    }
  }
}
