package gopher.core.requests;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.async.Async;
import gopher.core.fakes.FakeClock;
import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunnerTest {
  private final FakeClock clock = new FakeClock();
  private final List<String> fetched = new ArrayList<>();
  private final Async<Outcome> answer = new Async<>();
  private int tickets;
  private final Runner runner =
      new Runner(
          path -> {
            fetched.add(path);
            return answer;
          },
          clock,
          () -> "t" + ++tickets);

  private Async<Json> command(String name, String ticket, String path) {
    return runner.handle(
        Json.object().put("command", name).put("ticket", ticket).put("path", path));
  }

  private String ping() {
    return JacksonJson.write(clock.await(command("ping", "", "")));
  }

  private Async<Json> send(String ticket) {
    return command("send", ticket, "/api/stream");
  }

  private String outcomeOf(Async<Json> reply) {
    return clock.await(reply).get("outcome").text();
  }

  @Test
  void aPingSendsNothingAndVoidsTheTicketBefore() {
    assertThat(ping()).isEqualTo("{\"ticket\":\"t1\",\"used\":false}");
    ping();

    assertThat(outcomeOf(send("t1"))).isEqualTo("unknown");
    assertThat(fetched).isEmpty();
  }

  @Test
  void nothingIsSentWithoutATicket() {
    assertThat(outcomeOf(send(""))).isEqualTo("unknown");
    assertThat(fetched).isEmpty();
  }

  @Test
  void aRepeatedCommandGetsTheSameAnswerWithItsAge() {
    ping();
    clock.advance(4_999);
    send("t1");
    answer.complete(new Outcome(Outcome.Kind.ANSWER, 429, Json.object().put("a", "b"), "no", 0));
    clock.advance(700);

    assertThat(JacksonJson.write(clock.await(send("t1"))))
        .isEqualTo(
            "{\"outcome\":\"answer\",\"status\":429,\"headers\":{\"a\":\"b\"},\"body\":\"no\",\"ageMs\":700}");
    assertThat(fetched).containsExactly("/api/stream");
  }

  @Test
  void aTicketExpiresAfterFiveSecondsEvenIfTheClockIsSetBack() {
    ping();
    clock.advance(5_000);
    clock.stepWall(-60_000);

    assertThat(outcomeOf(send("t1"))).isEqualTo("not-sent");
  }

  @Test
  void aTicketExpiresInASleepThatTheMonotonicClockMissed() {
    ping();
    clock.stepWall(5_000);

    assertThat(outcomeOf(send("t1"))).isEqualTo("not-sent");
  }

  @Test
  void collectingAnUnusedTicketVoidsIt() {
    ping();

    assertThat(outcomeOf(command("collect", "t1", "/api/stream"))).isEqualTo("not-sent");
    assertThat(outcomeOf(send("t1"))).isEqualTo("not-sent");
  }

  @Test
  void anOutcomeIsKeptUntilItHasEndedAndIsAcknowledged() {
    ping();
    send("t1");
    command("ack", "t1", "");
    answer.complete(Rig.http(429));
    assertThat(ping()).isEqualTo("{\"ticket\":\"t1\",\"used\":true}");

    clock.await(command("ack", "t1", ""));
    assertThat(outcomeOf(send("t1"))).isEqualTo("unknown");
    assertThat(ping()).isEqualTo("{\"ticket\":\"t2\",\"used\":false}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "/home",
        "api/stream",
        "//api/x",
        "/api/../login",
        "/api/%2e%2e/login",
        "/api/\\x",
        "/api/{",
        "https://example.test/api/"
      })
  void onlyTheApiOfThePagesOwnOriginIsAsked(String path) {
    ping();

    assertThat(outcomeOf(command("send", "t1", path))).isEqualTo("not-sent");
    assertThat(fetched).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/api/current_user", "/api/posts/109?include=poll.choices%5D", "/api/z"})
  void aQueryMayHoldAnything(String path) {
    ping();
    command("send", "t1", path);

    assertThat(fetched).containsExactly(path);
  }
}
