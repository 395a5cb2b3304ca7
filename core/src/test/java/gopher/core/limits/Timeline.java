package gopher.core.limits;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.fakes.FakeClock;
import java.util.List;

/** A ledger and a time, for tests of the pure limiters. Times count from zero. */
final class Timeline {
  static final Need CLICK = new Need(Scope.FEED, Purpose.REFRESH, null);
  static final Need CATALOGUE = new Need(Scope.POSTS, Purpose.CATALOGUE, null);
  static final Need AUTO = auto("feed");

  Ledger ledger = new Ledger();
  List<Rule> rules = Rules.BUILT_IN;
  long nowMs;
  double random;
  private int tickets;

  static Need auto(String subject) {
    return new Need(Scope.FEED, Purpose.AUTO_CHECK, subject);
  }

  static Feedback throttled(long waitMs) {
    return new Feedback(Feedback.Kind.THROTTLED, waitMs, null, 0);
  }

  static Feedback announcing(int requests, long forMs) {
    return new Feedback(Feedback.Kind.ANSWERED, 0, new Feedback.Allowance(requests, forMs), 0);
  }

  Moment now() {
    return new Moment(nowMs, FakeClock.START_WALL_MS + nowMs);
  }

  /** "go", "challenge" or "budget until 900". */
  String ask(Need need) {
    return word(Limiter.judge(ledger, need, rules, now()));
  }

  static String word(Decision decision) {
    if (decision instanceof Decision.Wait wait) {
      return wait.reason().wireName() + " until " + (wait.untilWallMs() - FakeClock.START_WALL_MS);
    }
    return decision instanceof Decision.Stop stop ? stop.reason().wireName() : "go";
  }

  Decision offer(Need need) {
    Step<Decision> step =
        Limiter.admit(
            ledger,
            new Limiter.Offer("t" + ++tickets, 7, "", "key", need, need.subject()),
            rules,
            now());
    ledger = step.ledger();
    return step.result();
  }

  /** Admits a request at the first moment allowed, and gives its ticket. */
  String open(Need need) {
    if (Limiter.judge(ledger, need, rules, now()) instanceof Decision.Wait wait) {
      nowMs += wait.delayMs();
    }
    assertThat(offer(need)).isInstanceOf(Decision.Go.class);
    return "t" + tickets;
  }

  void settle(String ticket, Feedback feedback) {
    settleIn(1, ticket, feedback);
  }

  void settleIn(int tabId, String ticket, Feedback feedback) {
    ledger = Limiter.settle(ledger, tabId, ticket, feedback, now(), random);
  }

  void settle(String ticket, Feedback.Kind kind) {
    settle(ticket, Feedback.of(kind));
  }

  /** Sends at the first moment allowed, and hears back at once. */
  void send(Need need, Feedback feedback) {
    settle(open(need), feedback);
  }

  void send(int times, Need need, Feedback.Kind kind) {
    for (int i = 0; i < times; i++) {
      settle(open(need), kind);
    }
  }

  void send(int times, Need need) {
    send(times, need, Feedback.Kind.ANSWERED);
  }

  int used(Rule rule) {
    return ledger.used(rule.budget(), now());
  }
}
