package gopher.core.storage;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.time.Millis;

/** One area of the browser's extension storage. */
public interface Store {
  /** Storage that never answers must fail like any other, or it would hold a queue for ever. */
  long PATIENCE_MS = 10 * Millis.SECOND;

  /** Gives {@link Json#absent} for a key that was never written. */
  Async<Json> read(String key);

  Async<Unit> write(String key, Json value);
}
