package gopher.core.requests;

import gopher.core.activity.Activity;
import gopher.core.activity.Journal;
import gopher.core.async.Async;
import gopher.core.async.Unhandled;
import gopher.core.async.Unit;
import gopher.core.limits.Decision;
import gopher.core.limits.Feedback;
import gopher.core.limits.Lease;
import gopher.core.limits.Ledger;
import gopher.core.limits.LedgerQueue;
import gopher.core.limits.Limiter;
import gopher.core.limits.MediaLimiter;
import gopher.core.limits.Moment;
import gopher.core.limits.Need;
import gopher.core.limits.Rule;
import gopher.core.limits.Rules;
import gopher.core.limits.Status;
import gopher.core.limits.Tabless;
import gopher.core.messages.Failure;
import gopher.core.messages.Reply;
import gopher.core.storage.NewerRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Joins the pure limiters to the stored ledger, the user's budgets and the journal. */
public final class Throttle {
  private final LedgerQueue ledger;
  private final Supplier<Async<List<Rule>>> rules;
  private final Journal journal;
  private final DoubleSupplier random;

  /** {@code rules} gives the budgets in force, and {@code random} a number in [0, 1). */
  public Throttle(
      LedgerQueue ledger,
      Supplier<Async<List<Rule>>> rules,
      Journal journal,
      DoubleSupplier random) {
    this.ledger = ledger;
    this.rules = () -> ledger.inTime(rules.get());
    this.journal = journal;
    this.random = random;
  }

  /** A lease that is still open, and how long it has left; negative once it is overdue. */
  record Orphan(Lease lease, long leftMs) {}

  Async<Optional<Orphan>> openLease() {
    return ledger.read(
        (current, now) -> {
          Lease lease = current.lease();
          return lease == null
              ? Optional.empty()
              : Optional.of(new Orphan(lease, lease.deadlineMs() - now.steadyMs()));
        });
  }

  Async<Decision> judge(Need need) {
    return rules
        .get()
        .then(inForce -> ledger.read((current, now) -> Limiter.judge(current, need, inForce, now)));
  }

  /** If the lease cannot be stored it is refunded, since the caller will not send. */
  Async<Decision> admit(Limiter.Offer offer) {
    return rules
        .get()
        .then(
            inForce -> ledger.update((current, now) -> Limiter.admit(current, offer, inForce, now)))
        .either(
            Async::of,
            unstored -> {
              // The caller hears of the first failure, and the next write stores the refund.
              ledger
                  .change(
                      (current, now) ->
                          Limiter.settle(
                              current,
                              offer.tabId(),
                              offer.ticket(),
                              Feedback.of(Feedback.Kind.NOT_SENT),
                              now,
                              0))
                  .ignoreFailure();
              return Async.failed(unstored);
            });
  }

  /** {@code cause} is for the log. */
  Async<Unit> settle(int tabId, String ticket, Feedback feedback, String cause) {
    return ledger.change(
        (current, now) -> {
          Lease lease = current.lease();
          if (lease != null && lease.ticket().equals(ticket)) {
            if (feedback.kind() == Feedback.Kind.NOT_SENT) {
              journal.refunded(lease.need(), lease.charge().rules());
            } else {
              journal.log(lease.need(), Activity.Event.SENT, cause);
            }
          }
          Ledger settled =
              Limiter.settle(current, tabId, ticket, feedback, now, random.getAsDouble());
          return tabId == WorkerRunner.TAB_ID
              ? Limiter.afterTabless(settled, feedback.kind())
              : settled;
        });
  }

  /** The counters are only for show, and the next request tells of storage that has failed. */
  void count(Decision decision) {
    rules.get().accept(inForce -> journal.count(decision, inForce)).ignoreFailure();
  }

  /** The reply to a request that could not be judged. The cause goes to the incident log. */
  Reply unavailable(Need need, Throwable cause) {
    report(cause);
    rules
        .get()
        .recover(unreadable -> Rules.BUILT_IN)
        .accept(inForce -> journal.unavailable(need, inForce))
        .reportFailure();
    return NewerRecord.replyTo(cause, new Reply.Failed(Failure.UNAVAILABLE));
  }

  /** A later release's record is foreseen, and has a message of its own. */
  static void report(Throwable cause) {
    if (!(cause instanceof NewerRecord)) {
      Unhandled.report(cause);
    }
  }

  public Async<Unit> resume() {
    return ledger.change((current, now) -> Limiter.resume(current));
  }

  public Async<Unit> signedIn() {
    return ledger.change((current, now) -> Limiter.signedIn(current));
  }

  Async<Tabless> tabless() {
    return ledger.read((current, now) -> current.tabless());
  }

  Async<Unit> forgetTablessRefusal() {
    return ledger.change((current, now) -> Limiter.forgetTablessRefusal(current));
  }

  public Async<Boolean> isStopped() {
    return ledger.read((current, now) -> current.stop() != null);
  }

  /** The limits' share of the status. */
  public Async<Status> status(List<Rule> inForce) {
    return ledger.read((current, now) -> statusOf(current, inForce, now));
  }

  private static Status statusOf(Ledger current, List<Rule> inForce, Moment now) {
    List<Status.Meter> meters = new ArrayList<>();
    for (Rule rule : inForce) {
      meters.add(
          new Status.Meter(
              rule, current.used(rule.budget(), now), current.returnWallMs(rule.budget(), now)));
    }
    return new Status(
        current.stop(),
        Limiter.pause(current, now),
        MediaLimiter.pause(current, now),
        null,
        null,
        meters,
        current.tabless());
  }

  public MediaPermits media() {
    return new MediaPermits(this, ledger, rules, journal);
  }

  /** The reply for a decision that is not a go. */
  static Reply refusal(Decision decision) {
    return decision instanceof Decision.Stop stop
        ? new Reply.Failed(stop.reason())
        : ((Decision.Wait) decision).toReply();
  }
}
