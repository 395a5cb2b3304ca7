package gopher.core.fakes;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.storage.Store;
import java.util.HashMap;
import java.util.Map;

/** A storage area that answers at once, and can be made to fail or hang. */
public final class MemoryStore implements Store {
  public final Map<String, Json> values = new HashMap<>();
  public boolean readsFail;
  public boolean readsHang;
  public boolean writesFail;

  @Override
  public Async<Json> read(String key) {
    if (readsHang) {
      return new Async<>();
    }
    return readsFail
        ? Async.failed(new IllegalStateException("read failed"))
        : Async.of(values.getOrDefault(key, Json.absent()));
  }

  @Override
  public Async<Unit> write(String key, Json value) {
    if (writesFail) {
      return Async.failed(new IllegalStateException("write failed"));
    }
    values.put(key, value);
    return Async.done();
  }
}
