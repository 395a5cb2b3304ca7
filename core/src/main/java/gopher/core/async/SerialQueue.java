package gopher.core.async;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Runs tasks one at a time, in order. A task that fails does not hold up the next. */
public final class SerialQueue {
  private final List<Runnable> waiting = new ArrayList<>();
  private boolean taskRunning;
  private boolean draining;

  public <T> Async<T> run(Supplier<Async<T>> task) {
    Async<Unit> turn = new Async<>();
    Async<T> result = turn.then(unit -> task.get());
    result.listen(value -> release(), failure -> release());
    waiting.add(() -> turn.complete(Unit.UNIT));
    drain();
    return result;
  }

  private void release() {
    taskRunning = false;
    drain();
  }

  /** A loop, so that many tasks that finish at once do not deepen the stack. */
  private void drain() {
    if (draining) {
      return;
    }
    draining = true;
    while (!taskRunning && !waiting.isEmpty()) {
      taskRunning = true;
      waiting.remove(0).run();
    }
    draining = false;
  }
}
