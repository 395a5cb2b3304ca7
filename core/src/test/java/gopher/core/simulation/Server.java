package gopher.core.simulation;

import gopher.core.json.Json;
import gopher.core.json.JsonObject;
import gopher.core.requests.Outcome;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The made-up Patreon. It writes the log. */
final class Server {
  private final Machine machine;
  private final Log log;
  private long windowEndMs;
  private int usedInWindow;

  /** A request that is still on its way when the network goes down is lost. */
  int outages;

  Supplier<Response> responses = () -> Response.OK;
  LongSupplier waitSeconds = () -> 3;
  LongSupplier latencyMs = () -> 40;

  /** A budget of its own, in fixed windows, which it announces on every answer. */
  @Nullable Quota quota;

  record Quota(int limit, long windowMs) {}

  /** One request on the wire. */
  final class Connection {
    private final Exchange exchange;
    private final Consumer<Outcome> client;
    private boolean closed;
    private final int outagesAtStart = outages;

    Connection(Exchange exchange, Consumer<Outcome> client) {
      this.exchange = exchange;
      this.client = client;
      machine.after(Math.min(3_000, latencyMs.getAsLong()), this::arrive);
    }

    /** A request that is on its way still arrives. */
    void close(Outcome outcome) {
      if (!closed) {
        closed = true;
        exchange.endedMs = machine.realMs();
        client.accept(outcome);
      }
    }

    private void arrive() {
      if (outages != outagesAtStart) {
        return;
      }
      exchange.arrivedMs = machine.realMs();
      exchange.endedMs = Math.max(exchange.endedMs, exchange.arrivedMs);
      log.exchanges.add(exchange);
      log.phantoms--;
      Response response = isOverQuota() ? Response.THROTTLED : responses.get();
      if (response != Response.HANG) {
        machine.after(latencyMs.getAsLong(), () -> answer(response));
      }
    }

    private void answer(Response response) {
      if (closed) {
        return;
      }
      switch (response) {
        case RESET -> close(Outcome.of(Outcome.Kind.NETWORK_ERROR));
        case TOO_LARGE -> close(Outcome.of(Outcome.Kind.TOO_LARGE));
        default -> close(write(exchange, response));
      }
    }
  }

  Server(Machine machine, Log log) {
    this.machine = machine;
    this.log = log;
  }

  private boolean isOverQuota() {
    if (quota == null) {
      return false;
    }
    long nowMs = machine.realMs();
    if (nowMs >= windowEndMs) {
      windowEndMs = nowMs - nowMs % quota.windowMs() + quota.windowMs();
      usedInWindow = 0;
    }
    return ++usedInWindow > quota.limit();
  }

  private Outcome write(Exchange exchange, Response response) {
    exchange.response = response;
    JsonObject headers = Json.object();
    String body = response.body;
    long seconds = waitSeconds.getAsLong();
    long nowMs = machine.realMs();
    switch (response) {
      case THROTTLED_WITH_JUNK -> headers.put("retry-after", "soon");
      case THROTTLED_FOR_SECONDS, UNAVAILABLE_FOR_SECONDS -> {
        headers.put("retry-after", Long.toString(seconds));
        exchange.waitMs = seconds * 1_000;
      }
      case THROTTLED_UNTIL_DATE -> {
        headers.put("date", httpDate(nowMs)).put("retry-after", httpDate(nowMs + seconds * 1_000));
        exchange.waitMs = seconds * 1_000;
      }
      case THROTTLED_IN_BODY -> {
        body = "{\"errors\":[{\"retry_after_seconds\":" + seconds + "}]}";
        exchange.waitMs = seconds * 1_000;
      }
      default -> {}
    }
    if (quota != null) {
      exchange.announcement =
          new Exchange.Announcement(
              Math.max(0, quota.limit() - usedInWindow), Math.max(0, windowEndMs - nowMs));
      announce(exchange.announcement, headers);
    }
    return new Outcome(Outcome.Kind.ANSWER, response.status, headers, body, 0);
  }

  private void announce(Exchange.Announcement announcement, JsonObject headers) {
    String left = Integer.toString(announcement.remaining());
    String reset = Long.toString(announcement.forMs() / 1_000);
    switch ((int) machine.between(0, 4)) {
      case 0 -> headers.put("ratelimit-remaining", left).put("ratelimit-reset", reset);
      case 1 -> headers.put("x-ratelimit-remaining", left).put("x-ratelimit-reset", reset);
      case 2 -> headers.put("ratelimit", "limit=99, remaining=" + left + ", reset=" + reset);
      case 3 -> headers.put("ratelimit", "\"api\";r=" + left + ";t=" + reset);
      default -> headers.put("ratelimit", "\"api\";a=" + left + ";w=" + reset);
    }
  }

  private static String httpDate(long epochMs) {
    return DateTimeFormatter.RFC_1123_DATE_TIME.format(
        Instant.ofEpochMilli(epochMs).atOffset(ZoneOffset.UTC));
  }
}
