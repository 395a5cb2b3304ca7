package gopher.sandbox.budgets;

import gopher.core.budgets.Budget;
import gopher.core.budgets.Budget.Result;
import gopher.core.budgets.Counters;
import gopher.core.budgets.Usage;
import gopher.core.time.Millis;
import gopher.sandbox.http.WebHandler;
import gopher.sandbox.http.WebRequest;
import gopher.sandbox.http.WebResponse;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Request budgets in front of any handler. The application only says which budget a request is
 * counted against and who is signed in. Thread-safe.
 */
public final class BudgetFilter implements AutoCloseable {
  private static final int COST = 1;

  /** Keeps a finished window's counter for a process whose clock is a little behind. */
  private static final long GRACE_MS = Millis.MINUTE;

  private final BudgetConfig config;
  private final UsageStore store;
  private final LongSupplier clockMs;
  private final Counters counters = new Counters();

  /** One request's unit of one client's budget. */
  private record Ticket(Budget budget, String key, long atMs, long expiresInMs) {}

  public BudgetFilter(BudgetConfig config, LongSupplier clockMs) {
    this.config = config;
    this.store = config.openStore();
    this.clockMs = clockMs;
  }

  /** The answer for {@code /metrics}. */
  public WebResponse metrics() {
    if (!config.servesMetrics()) {
      return WebResponse.text(404, "Metrics are off. Set [metrics] ENABLED = true.");
    }
    synchronized (counters) {
      return WebResponse.text(200, counters.toPrometheus("codefloe_ratelimit_"))
          .withHeader("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
    }
  }

  /** Counts a request against the named budget, and then lets {@code work} answer if it may. */
  public WebResponse filter(
      String name, Optional<String> account, WebRequest request, WebHandler work) {
    Policy policy = config.policy(name).orElse(null);
    Budget budget = policy == null ? null : policy.budgetFor(account).orElse(null);
    if (policy == null || budget == null) {
      return work.handle(request);
    }
    Ticket ticket =
        ticket(
            budget,
            account
                .map(each -> "account:" + each)
                .orElseGet(() -> "address:" + config.proxies().clientOf(request)));
    Budget.Verdict verdict;
    try {
      verdict = charge(ticket);
    } catch (UsageStore.UnavailableException unavailable) {
      count(budget, Result.ERROR);
      return budget.mode() == Budget.Mode.OBSERVE
          ? work.handle(request)
          : WebResponse.text(503, "request budget unavailable");
    }
    count(budget, verdict.result());
    long resetSeconds = (verdict.resetMs() - ticket.atMs() + Millis.SECOND - 1) / Millis.SECOND;
    boolean refused = verdict.result() == Result.REFUSED;
    WebResponse response =
        refused
            ? WebResponse.text(429, "request budget exhausted")
                .withHeader("Retry-After", resetSeconds)
            : work.handle(request);
    int remaining = verdict.remaining();
    if (verdict.result() == Result.ADMITTED && neverStarted(response) && refund(ticket)) {
      remaining += COST;
    }
    return refused || policy.announced()
        ? response
            .withHeader("RateLimit-Limit", budget.limit())
            .withHeader("RateLimit-Remaining", remaining)
            .withHeader("RateLimit-Reset", resetSeconds)
        : response;
  }

  @Override
  public void close() {
    store.close();
  }

  /**
   * The key names the window by its end, which the engine gives as the reset time of a first
   * charge. A request that is slow to be counted therefore cannot touch the next window's count.
   */
  private Ticket ticket(Budget budget, String client) {
    long nowMs = clockMs.getAsLong();
    long endMs = budget.charge(Usage.NONE, COST, nowMs).resetMs();
    return new Ticket(
        budget,
        budget.name() + ":" + budget.windowMs() + ":" + endMs + ":" + client,
        nowMs,
        endMs - nowMs + GRACE_MS);
  }

  private Budget.Verdict charge(Ticket ticket) throws UsageStore.UnavailableException {
    Function<Usage, Budget.Verdict> charge =
        usage -> ticket.budget().charge(usage, COST, ticket.atMs());
    return charge.apply(
        store.getAndUpdate(
            ticket.key(), ticket.expiresInMs(), usage -> charge.apply(usage).usage()));
  }

  /** A request that the handler's routing turns away by its method never reached the work. */
  private static boolean neverStarted(WebResponse response) {
    return response.status() == 405;
  }

  private boolean refund(Ticket ticket) {
    try {
      store.getAndUpdate(
          ticket.key(),
          ticket.expiresInMs(),
          usage -> ticket.budget().refund(usage, COST, ticket.atMs()));
    } catch (UsageStore.UnavailableException unavailable) {
      return false; // The unit stays spent, which errs on the side of the limit.
    }
    synchronized (counters) {
      counters.refund(ticket.budget(), COST);
    }
    return true;
  }

  private void count(Budget budget, Result result) {
    synchronized (counters) {
      counters.count(budget, result, COST);
    }
  }
}
