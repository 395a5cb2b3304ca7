package gopher.core.simulation;

import gopher.core.fakes.FakeClock;
import gopher.core.time.Clock;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The computer: its clocks, its timers and its luck. Events run only while it is awake. */
final class Machine {
  private final FakeClock awake = new FakeClock();
  private final SplittableRandom random;
  private long sleptMs;
  private long sleepCountedMs;
  private long lastDelayEndsMs;

  /** How late a script's timer may fire. */
  long latenessMs;

  Machine(long seed) {
    random = new SplittableRandom(seed);
  }

  /** True epoch time, which only the server knows. */
  long realMs() {
    return FakeClock.START_WALL_MS + awake.monotonicMs() + sleptMs;
  }

  long wallMs() {
    return awake.wallMs();
  }

  void stepWall(long byMs) {
    awake.stepWall(byMs);
  }

  /** On some systems the monotonic clock counts sleep, and on others it stands still. */
  void sleep(long forMs) {
    sleptMs += forMs;
    sleepCountedMs += chance(0.5) ? forMs : 0;
    awake.stepWall(forMs);
  }

  void after(long delayMs, Runnable task) {
    awake.after(delayMs, task);
  }

  void advance(long byMs) {
    awake.advance(byMs);
  }

  /** False if {@code condition} does not come true in time. */
  boolean advanceUntil(BooleanSupplier condition, long limitMs) {
    for (long waitedMs = 0; waitedMs < limitMs && !condition.getAsBoolean(); waitedMs += 10) {
      awake.advance(10);
    }
    return condition.getAsBoolean();
  }

  void fallBehind(long forMs) {
    lastDelayEndsMs = Math.max(lastDelayEndsMs, awake.monotonicMs() + forMs);
  }

  /** True while something that a fault has delayed is still to come. */
  boolean isBehind() {
    return awake.monotonicMs() <= lastDelayEndsMs;
  }

  /** The clock of a script that starts now. Its timers run through {@code gate}. */
  Clock newClock(Consumer<Runnable> gate) {
    long startMs = awake.monotonicMs() + sleepCountedMs;
    return new Clock() {
      @Override
      public long wallMs() {
        return awake.wallMs();
      }

      @Override
      public long monotonicMs() {
        return awake.monotonicMs() + sleepCountedMs - startMs;
      }

      @Override
      public Runnable after(long delayMs, Runnable task) {
        long lateMs = between(0, latenessMs);
        if (lateMs > 0) {
          fallBehind(delayMs + lateMs);
        }
        return awake.after(delayMs + lateMs, () -> gate.accept(task));
      }
    };
  }

  /** Carries messages between two processes, in order. */
  final class Channel {
    private long lastDueMs;

    void post(Runnable task) {
      post(0, task);
    }

    void post(long delayMs, Runnable task) {
      lastDueMs = Math.max(lastDueMs, awake.monotonicMs() + delayMs + between(0, 3));
      fallBehind(lastDueMs - awake.monotonicMs());
      awake.after(lastDueMs - awake.monotonicMs(), task);
    }
  }

  double fraction() {
    return random.nextDouble();
  }

  boolean chance(double probability) {
    return fraction() < probability;
  }

  long between(long lowest, long highest) {
    return random.nextLong(lowest, highest + 1);
  }

  /** As likely to be seconds as hours, if the range holds both. */
  long anyScale(long lowest, long highest) {
    return (long) (lowest * Math.pow((double) highest / lowest, fraction()));
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
