package gopher.core.async;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Repeats a step that may wait. Unlike a chain of {@code then}, it never deepens the stack. */
public final class Loop {
  private final Supplier<Async<Boolean>> step;
  private final Async<Unit> ended = new Async<>();
  private boolean stepping;
  private boolean due;

  private Loop(Supplier<Async<Boolean>> step) {
    this.step = step;
  }

  /** Runs {@code step} until it gives false or fails. */
  public static Async<Unit> whileTrue(Supplier<Async<Boolean>> step) {
    Loop loop = new Loop(step);
    loop.carryOn(true);
    return loop.ended;
  }

  /** Handles one item at a time, in order. */
  public static <T> Async<Unit> each(List<T> items, Function<T, Async<Unit>> handler) {
    Iterator<T> rest = items.iterator();
    return whileTrue(
        () -> rest.hasNext() ? handler.apply(rest.next()).map(handled -> true) : Async.of(false));
  }

  /** Cuts {@code items} into runs of at most {@code size}. */
  public static <T> List<List<T>> pages(List<T> items, int size) {
    List<List<T>> pages = new ArrayList<>();
    for (int start = 0; start < items.size(); start += size) {
      pages.add(items.subList(start, Math.min(items.size(), start + size)));
    }
    return pages;
  }

  private void carryOn(boolean again) {
    due = again;
    if (!again) {
      ended.complete(Unit.UNIT);
    } else if (!stepping) {
      stepping = true;
      while (due) {
        due = false;
        Async.done().then(now -> step.get()).listen(this::carryOn, ended::fail);
      }
      stepping = false;
    }
  }
}
