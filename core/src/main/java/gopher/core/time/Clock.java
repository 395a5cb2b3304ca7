package gopher.core.time;

import gopher.core.async.Async;

/** Time and timers, so that a test can own them. */
public interface Clock {
  /** Epoch time. It can step either way. */
  long wallMs();

  /** Never goes back, but starts again with each script and may stand still during sleep. */
  long monotonicMs();

  /** Runs {@code task} after the delay or later, unless the returned action cancels it first. */
  Runnable after(long delayMs, Runnable task);

  /** Fails with {@link Overdue} if {@code work} has not settled in time. The work goes on. */
  default <T> Async<T> within(long limitMs, Async<T> work) {
    Async<T> first = new Async<>();
    Runnable cancel = after(limitMs, () -> first.fail(new Overdue()));
    work.always(cancel).forwardTo(first);
    return first;
  }

  /** Something took longer than it may. */
  final class Overdue extends RuntimeException {
    Overdue() {
      super("No answer in time");
    }
  }
}
