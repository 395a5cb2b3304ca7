package gopher.harness;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Polls for a condition. */
public final class Wait {
  /** Generous, because several browsers share the processor. Only a failing test waits it out. */
  public static final Duration PATIENCE =
      Duration.ofSeconds(Integer.getInteger("gopher.patience", 90));

  private static final long FIRST_PAUSE_MS = 20;
  private static final long LONGEST_PAUSE_MS = 250;

  private Wait() {}

  public static void until(String what, BooleanSupplier condition) {
    until(what, PATIENCE, condition);
  }

  public static void until(String what, Duration patience, BooleanSupplier condition) {
    forValue(what, patience, () -> Optional.of(condition.getAsBoolean()).filter(met -> met));
  }

  public static <T> T forValue(String what, Supplier<Optional<T>> attempt) {
    return forValue(what, PATIENCE, attempt);
  }

  private static <T> T forValue(String what, Duration patience, Supplier<Optional<T>> attempt) {
    long startNanos = System.nanoTime();
    for (long pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      Optional<T> value = attempt.get();
      if (value.isPresent()) {
        return value.get();
      }
      if (System.nanoTime() - startNanos > patience.toNanos()) {
        throw new AssertionError("Waited " + patience.toSeconds() + " s for " + what);
      }
      pause(Duration.ofMillis(pauseMs));
    }
  }

  /** Lets real time pass, to show that something does not happen. Prefer a condition. */
  public static void pause(Duration duration) {
    try {
      Thread.sleep(duration.toMillis());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted, probably by the test's timeout", interrupted);
    }
  }
}
