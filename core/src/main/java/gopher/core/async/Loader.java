package gopher.core.async;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads the program's second script when {@link Deferred} work first needs it. */
public final class Loader {
  private final Supplier<Async<Unit>> load;
  private @Nullable Async<Unit> loaded;

  public Loader(Supplier<Async<Unit>> load) {
    this.load = load;
  }

  /**
   * Runs work in the order asked for, and at once if the script is there. If it cannot be loaded,
   * the result fails, and the next call tries again.
   */
  public Async<Unit> run(Deferred work) {
    Async<Unit> script = loaded == null ? load.get() : loaded;
    loaded = script;
    script.listen(unit -> work.runDeferred(), failure -> loaded = null);
    return script;
  }
}
