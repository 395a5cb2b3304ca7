package gopher.core.fakes;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.async.Async;
import gopher.core.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Time that moves only when a test says so, and runs the timers that fall due on the way. */
public final class FakeClock implements Clock {
  /** 2027-01-01T00:00:00Z. */
  public static final long START_WALL_MS = 1_798_761_600_000L;

  private record Timer(long dueMs, long order, Runnable task) {}

  private final PriorityQueue<Timer> timers =
      new PriorityQueue<>(Comparator.comparingLong(Timer::dueMs).thenComparingLong(Timer::order));
  private long elapsedMs;
  private long wallAtStartMs = START_WALL_MS;
  private long timersSet;

  @Override
  public long wallMs() {
    return wallAtStartMs + elapsedMs;
  }

  @Override
  public long monotonicMs() {
    return elapsedMs;
  }

  @Override
  public Runnable after(long delayMs, Runnable task) {
    Timer timer = new Timer(elapsedMs + Math.max(0, delayMs), timersSet++, task);
    timers.add(timer);
    return () -> timers.remove(timer);
  }

  /** Moves the wall clock alone, either way. */
  public void stepWall(long byMs) {
    wallAtStartMs += byMs;
  }

  public void advance(long byMs) {
    long untilMs = elapsedMs + byMs;
    while (!timers.isEmpty() && timers.peek().dueMs() <= untilMs) {
      runNext();
    }
    elapsedMs = untilMs;
  }

  /** Runs timers until {@code work} settles, and returns its value. */
  public <T> T await(Async<T> work) {
    while (!work.isSettled()) {
      assertThat(timers).as("timers that could settle the work").isNotEmpty();
      runNext();
    }
    List<T> value = new ArrayList<>();
    work.listen(
        value::add,
        failure -> {
          throw new AssertionError(failure);
        });
    return value.get(0);
  }

  private void runNext() {
    Timer timer = timers.remove();
    elapsedMs = timer.dueMs();
    timer.task().run();
  }
}
