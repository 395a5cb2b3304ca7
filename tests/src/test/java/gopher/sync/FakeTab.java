package gopher.sync;

import gopher.core.async.Async;
import gopher.core.fakes.FakeClock;
import gopher.core.json.Json;
import gopher.core.json.JsonObject;
import gopher.core.limits.Lease;
import gopher.core.requests.Outcome;
import gopher.core.requests.Outcome.Kind;
import gopher.core.requests.Runner;
import gopher.core.requests.Tabs;
import gopher.core.text.Ascii;
import gopher.sandbox.PracticePatreon;
import gopher.sandbox.http.WebRequest;
import gopher.sandbox.http.WebResponse;
import gopher.sandbox.world.World;

/** A Patreon tab whose production runner talks to the sandbox without a socket. */
final class FakeTab {
  private static final long NETWORK_MS = 150;

  final Tabs.Tab tab;
  final Runner runner;
  String patron;
  boolean offline;
  boolean loading;

  /** It answers no command, and does not refuse one either. */
  boolean hung;

  private final PracticePatreon patreon;
  private final FakeClock clock;
  private int tickets;

  FakeTab(Tabs.Tab tab, String patron, PracticePatreon patreon, FakeClock clock) {
    this.tab = tab;
    this.patron = patron;
    this.patreon = patreon;
    this.clock = clock;
    this.runner = new Runner(this::get, clock, () -> tab.id() + "-" + tickets++);
  }

  Async<Outcome> get(String path) {
    if (offline) {
      return Async.of(Outcome.of(Kind.NETWORK_ERROR));
    }
    WebResponse response = patreon.handle(WebRequest.get(World.ORIGIN + path).signedInAs(patron));
    Async<Outcome> outcome = new Async<>();
    clock.after(
        Math.min(NETWORK_MS + response.delayMs(), Lease.ANSWER_LIMIT_MS),
        () -> outcome.complete(outcomeOf(response)));
    return outcome;
  }

  private static Outcome outcomeOf(WebResponse response) {
    if (response.delayMs() >= Lease.ANSWER_LIMIT_MS) {
      return Outcome.of(Kind.TIMED_OUT);
    }
    if (response.delivery() == WebResponse.Delivery.ENDLESS
        || response.body().length > Runner.MAX_ANSWER_BYTES) {
      return Outcome.of(Kind.TOO_LARGE);
    }
    if (response.delivery() != WebResponse.Delivery.WHOLE) {
      return Outcome.of(Kind.NETWORK_ERROR);
    }
    JsonObject headers = Json.object();
    response.headers().forEach((name, value) -> headers.put(Ascii.lowerCase(name), value));
    return new Outcome(Kind.ANSWER, response.status(), headers, response.bodyText(), 0);
  }
}
