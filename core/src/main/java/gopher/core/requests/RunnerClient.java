package gopher.core.requests;

import gopher.core.async.Async;
import gopher.core.json.Json;
import gopher.core.json.JsonObject;
import gopher.core.limits.Lease;
import gopher.core.messages.Failure;
import gopher.core.time.Clock;
import gopher.core.time.Millis;
import java.util.ArrayList;
import java.util.List;

/** The dispatcher's side of the talk with a {@link Runner}. Every call has a deadline. */
final class RunnerClient {
  private static final long PING_LIMIT_MS = 3 * Millis.SECOND;
  private static final int MAX_TABS_TRIED = 3;

  /** What came of looking for a runner. */
  sealed interface Contact {}

  /** A runner's ticket. If it is {@code used}, its outcome was never acknowledged. */
  record Ticket(int tabId, String id, boolean used) implements Contact {}

  record Nobody(Failure reason) implements Contact {}

  private final Tabs tabs;
  private final RunnerPort port;
  private final Clock clock;

  /** Tried first, since it may hold an outcome, and so that a hung tab costs its delay once. */
  private int lastTabId;

  RunnerClient(Tabs tabs, RunnerPort port, Clock clock) {
    this.tabs = tabs;
    this.port = port;
    this.clock = clock;
  }

  /** Sends nothing to Patreon. */
  Async<Contact> contact(String cookieStore) {
    return clock
        .within(PING_LIMIT_MS, tabs.open())
        .recover(failure -> List.of())
        .then(
            open -> {
              List<Integer> candidates = new ArrayList<>();
              Failure ifNone = Failure.NO_TAB;
              for (Tabs.Tab tab : open) {
                if (tab.cookieStore().equals(cookieStore)) {
                  ifNone = Failure.NO_RUNNER;
                  if (tab.awake()) {
                    candidates.add(tab.id() == lastTabId ? 0 : candidates.size(), tab.id());
                  }
                }
              }
              return firstToAnswer(candidates, 0, ifNone);
            });
  }

  Async<Outcome> send(Ticket ticket, String path) {
    return ask(
            ticket.tabId(),
            command(Runner.SEND, ticket.id()).put(Runner.PATH, path),
            Lease.LENGTH_MS)
        .map(Outcome::fromJson)
        .recover(
            failure ->
                Outcome.of(
                    failure instanceof Clock.Overdue
                        ? Outcome.Kind.UNKNOWN
                        : Outcome.Kind.TAB_GONE));
  }

  /** Silence proves nothing here: after an update, the old runner goes on but cannot be reached. */
  Async<Outcome> collect(int tabId, String ticket, long leaseLeftMs) {
    return ask(tabId, command(Runner.COLLECT, ticket), Math.max(PING_LIMIT_MS, leaseLeftMs))
        .map(Outcome::fromJson)
        .recover(failure -> Outcome.of(Outcome.Kind.UNKNOWN));
  }

  /** If this is lost, the next ping brings the outcome again. */
  void acknowledge(int tabId, String ticket) {
    port.command(tabId, command(Runner.ACK, ticket));
  }

  private Async<Contact> firstToAnswer(List<Integer> tabIds, int index, Failure ifNone) {
    if (index >= Math.min(tabIds.size(), MAX_TABS_TRIED)) {
      return Async.of(new Nobody(ifNone));
    }
    int tabId = tabIds.get(index);
    // A tab that hangs is not injected: the scripts would pile up and all run when it wakes.
    Async<Contact> ticket =
        ping(tabId)
            .either(
                Async::of,
                failure ->
                    failure instanceof Clock.Overdue
                        ? Async.failed(failure)
                        : clock
                            .within(PING_LIMIT_MS, port.inject(tabId))
                            .then(injected -> ping(tabId)));
    return ticket.either(Async::of, failure -> firstToAnswer(tabIds, index + 1, ifNone));
  }

  private Async<Contact> ping(int tabId) {
    return ask(tabId, command(Runner.PING, ""), PING_LIMIT_MS)
        .map(
            reply -> {
              String ticket = reply.get(Runner.TICKET).text();
              if (ticket.isEmpty()) {
                throw new IllegalStateException("No runner answered");
              }
              lastTabId = tabId;
              return new Ticket(tabId, ticket, reply.get(Runner.USED).isTrue());
            });
  }

  private Async<Json> ask(int tabId, Json command, long limitMs) {
    return clock.within(limitMs, port.command(tabId, command));
  }

  private static JsonObject command(String name, String ticket) {
    return Json.object().put(Runner.COMMAND, name).put(Runner.TICKET, ticket);
  }
}
