package gopher.core.async;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value that arrives later. TeaVM has no {@code CompletableFuture}, and a JavaScript promise
 * cannot run on the JVM, so this is the one type that both sides share. It is not thread-safe, and
 * it runs its listeners in the turn that settles it.
 */
public final class Async<T> {
  /** Nearly every value has one listener, which then needs no list. */
  private @Nullable Runnable firstListener;

  private @Nullable List<Runnable> laterListeners;
  private @Nullable T value;
  private @Nullable Throwable failure;

  public static <T> Async<T> of(T value) {
    Async<T> result = new Async<>();
    result.complete(value);
    return result;
  }

  public static Async<Unit> done() {
    return of(Unit.UNIT);
  }

  public static <T> Async<T> failed(Throwable failure) {
    Async<T> result = new Async<>();
    result.fail(failure);
    return result;
  }

  /** Every result in order, or a failure if any one fails. */
  public static <T> Async<List<T>> all(List<Async<T>> parts) {
    Async<List<T>> result = of(new ArrayList<>());
    for (Async<T> part : parts) {
      result =
          result.then(
              values ->
                  part.map(
                      next -> {
                        values.add(next);
                        return values;
                      }));
    }
    return result;
  }

  public boolean isSettled() {
    return value != null || failure != null;
  }

  /** The first call of this or {@link #fail} wins, so that a result can race a deadline. */
  public void complete(T result) {
    settle(result, null);
  }

  public void fail(Throwable cause) {
    settle(null, cause);
  }

  public void listen(Consumer<T> onValue, Consumer<Throwable> onFailure) {
    whenSettled(
        () -> {
          if (value != null) {
            onValue.accept(value);
          } else if (failure != null) {
            onFailure.accept(failure);
          }
        });
  }

  /** Settles {@code target} as this one does. */
  public void forwardTo(Async<T> target) {
    whenSettled(() -> target.settle(value, failure));
  }

  public <U> Async<U> then(Function<T, Async<U>> next) {
    return either(next, Async::failed);
  }

  public <U> Async<U> map(Function<T, U> mapper) {
    return then(result -> of(mapper.apply(result)));
  }

  public Async<Unit> accept(Consumer<T> action) {
    return then(
        result -> {
          action.accept(result);
          return done();
        });
  }

  public Async<T> recover(Function<Throwable, T> fallback) {
    return either(Async::of, cause -> of(fallback.apply(cause)));
  }

  /** Continues on either path. An exception that a step throws becomes the result's failure. */
  public <U> Async<U> either(
      Function<T, Async<U>> onValue, Function<Throwable, Async<U>> onFailure) {
    Async<U> next = new Async<>();
    whenSettled(
        () -> {
          Async<U> step;
          try {
            step =
                failure == null
                    ? onValue.apply(Objects.requireNonNull(value))
                    : onFailure.apply(failure);
          } catch (RuntimeException thrown) {
            step = failed(thrown);
          }
          step.forwardTo(next);
        });
    return next;
  }

  /** Runs {@code action} on either path, before anyone who waits on the returned value. */
  public Async<T> always(Runnable action) {
    return either(
        result -> {
          action.run();
          return of(result);
        },
        cause -> {
          action.run();
          return failed(cause);
        });
  }

  private void whenSettled(Runnable listener) {
    if (isSettled()) {
      listener.run();
    } else if (firstListener == null) {
      firstListener = listener;
    } else {
      if (laterListeners == null) {
        laterListeners = new ArrayList<>();
      }
      laterListeners.add(listener);
    }
  }

  private void settle(@Nullable T result, @Nullable Throwable cause) {
    if (isSettled()) {
      return;
    }
    value = result;
    failure = cause;
    Runnable first = firstListener;
    List<Runnable> later = laterListeners;
    firstListener = null;
    laterListeners = null;
    if (first != null) {
      first.run();
    }
    for (int i = 0; later != null && i < later.size(); i++) {
      later.get(i).run();
    }
  }
}
