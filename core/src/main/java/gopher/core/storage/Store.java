package gopher.core.storage;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;

/** One area of the browser's extension storage. */
public interface Store {
  /** Gives {@link Json#absent} for a key that was never written. */
  Async<Json> read(String key);

  Async<Unit> write(String key, Json value);
}
