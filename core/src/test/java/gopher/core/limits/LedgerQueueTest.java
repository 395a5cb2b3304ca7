package gopher.core.limits;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.fakes.FakeClock;
import gopher.core.fakes.MemoryStore;
import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import gopher.core.storage.Store;
import gopher.core.time.Millis;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LedgerQueueTest {
  private final FakeClock clock = new FakeClock();
  private final MemoryStore session = new MemoryStore();
  private final MemoryStore local = new MemoryStore();
  private LedgerQueue queue = new LedgerQueue(session, local, clock);

  private void newWorker() {
    queue = new LedgerQueue(session, local, clock);
  }

  private Async<Unit> pauseFor(long waitMs) {
    return queue.change(
        (ledger, now) ->
            Limiter.settle(ledger, 1, "t" + waitMs, Timeline.throttled(waitMs), now, 0));
  }

  private Async<Long> askWait() {
    return queue.read(
        (ledger, now) ->
            Limiter.judge(ledger, Timeline.CLICK, Rules.BUILT_IN, now) instanceof Decision.Wait wait
                ? wait.delayMs()
                : 0L);
  }

  private long waitMs() {
    return clock.await(askWait());
  }

  private boolean fails(Async<?> work) {
    return clock.await(work.map(result -> false).recover(failure -> true));
  }

  /** Local storage that takes {@code delayMs} to confirm a write. */
  private void slowDown(long delayMs) {
    Store slow =
        new Store() {
          @Override
          public Async<Json> read(String key) {
            return local.read(key);
          }

          @Override
          public Async<Unit> write(String key, Json value) {
            Async<Unit> confirmed = new Async<>();
            clock.after(delayMs, () -> confirmed.complete(Unit.UNIT));
            return confirmed.then(unit -> local.write(key, value));
          }
        };
    queue = new LedgerQueue(session, slow, clock);
  }

  @Test
  void changesTakeTurnsAndEachReadsTheClockInItsTurn() {
    slowDown(2_000);
    pauseFor(60_000);
    pauseFor(70_000);

    Backoff backoff = clock.await(queue.read((ledger, now) -> ledger.backoff));
    assertThat(backoff).isEqualTo(new Backoff(FakeClock.START_WALL_MS + 72_000, 2, true));
    assertThat(clock.monotonicMs()).isEqualTo(4_000);
  }

  @Test
  void aWriteThatIsNotConfirmedInTenSecondsHasFailed() {
    slowDown(10_001);

    assertThat(fails(pauseFor(60_000))).isTrue();
    assertThat(clock.monotonicMs()).isEqualTo(10_000);
  }

  @Test
  void aQuestionWritesNothing() {
    pauseFor(60_000);
    newWorker();
    session.writesFail = true;
    clock.stepWall(100);
    assertThat(waitMs()).isEqualTo(59_900);

    clock.stepWall(100);
    assertThat(waitMs()).isEqualTo(59_900);
  }

  @Test
  void aChangeThatCouldNotBeStoredIsKeptAndStoredLater() {
    local.writesFail = true;
    assertThat(fails(pauseFor(60_000))).isTrue();
    assertThat(fails(askWait())).isTrue();

    local.writesFail = false;
    waitMs();
    session.values.clear();
    newWorker();
    assertThat(waitMs()).isEqualTo(60_000);
  }

  @Test
  void aChangeThatReachedOnlySessionStorageIsCheckpointedByTheNextWorker() {
    pauseFor(6_000);
    local.writesFail = true;
    pauseFor(600_000);
    local.writesFail = false;
    newWorker();
    waitMs();

    session.values.clear();
    newWorker();
    assertThat(waitMs()).isEqualTo(600_000);
  }

  @Test
  void theCheckpointWinsIfItIsTheLaterCopy() {
    pauseFor(6_000);
    session.writesFail = true;
    pauseFor(600_000);
    session.writesFail = false;
    newWorker();

    assertThat(waitMs()).isEqualTo(600_000);
  }

  @Test
  void oneDamagedCopyCostsNothingAndIsRepaired() {
    pauseFor(60_000);
    local.values.put(LedgerQueue.KEY, Json.of("rubbish"));
    newWorker();

    assertThat(waitMs()).isEqualTo(60_000);
    assertThat(local.values).isEqualTo(session.values);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aDamagedSessionCopyIsNotBelievedWhateverRevisionItClaims(int revision) {
    pauseFor(60_000);
    assertThat(LedgerFormat.revisionOf(local.values.get(LedgerQueue.KEY))).isEqualTo(1);
    Json emptied = Json.object().put("revision", revision);
    session.values.put(LedgerQueue.KEY, Json.object().put("version", 1).put("state", emptied));
    newWorker();

    assertThat(waitMs()).isEqualTo(60_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"7", "\"text\"", "{}", "{\"version\":1}", "{\"version\":1,\"state\":{}}"})
  void withNoReadableCopyOneWindowCountsAsSpentOnce(String stored) {
    local.values.put(LedgerQueue.KEY, JacksonJson.parse(stored));
    assertThat(waitMs()).isEqualTo(300_000);

    clock.advance(100_000);
    newWorker();
    assertThat(waitMs()).isEqualTo(200_000);
    List<Integer> used =
        clock.await(
            queue.read(
                (ledger, now) ->
                    Rules.BUILT_IN.stream().map(rule -> ledger.used(rule.budget(), now)).toList()));
    assertThat(used).containsExactly(30, 30, 30, 0, 0, 0, 0, 0, 0, 600, 0, 0, 0);
  }

  @Test
  void aFirstStartOwesNothing() {
    assertThat(waitMs()).isZero();
    assertThat(local.values).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {86_400_000, -86_400_000})
  void aClockStepThatAWorkerSawChangesNothingThatIsOwed(long stepMs) {
    pauseFor(600_000);
    clock.advance(100_000);
    clock.stepWall(stepMs);
    assertThat(waitMs()).isEqualTo(500_000);

    clock.advance(100_000);
    newWorker();
    assertThat(waitMs()).isEqualTo(400_000);
  }

  @Test
  void aStepBackBetweenWorkersLocksNobodyOut() {
    pauseFor(600_000);
    clock.stepWall(-365 * Millis.DAY);
    newWorker();
    assertThat(waitMs()).isEqualTo(600_000);

    clock.advance(600_000);
    newWorker();
    assertThat(waitMs()).isZero();
  }
}
