package gopher.browser.chrome;

import gopher.browser.JsCallback;
import gopher.browser.JsJson;
import gopher.browser.Promises;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.storage.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** {@code chrome.storage}. */
public final class Storage implements Store {
  public static final Storage LOCAL = new Storage("local");
  public static final Storage SESSION = new Storage("session");

  private final String area;
  private final List<String> wantedKeys = new ArrayList<>();
  private Async<Json> wanted = new Async<>();

  private Storage(String area) {
    this.area = area;
  }

  /** The reads of one turn share a call, since each call is a trip to another process. */
  @Override
  public Async<Json> read(String key) {
    if (wantedKeys.isEmpty()) {
      afterThisTurn(now -> readWanted());
    }
    wantedKeys.add(key);
    return wanted.map(found -> found.get(key));
  }

  private void readWanted() {
    Async<Json> batch = wanted;
    wanted = new Async<>();
    JSObject keys = JsJson.toJs(Json.array(wantedKeys, Json::of));
    wantedKeys.clear();
    Promises.json(get(area, keys)).forwardTo(batch);
  }

  @Override
  public Async<Unit> write(String key, Json value) {
    return Promises.done(set(area, JsJson.toJs(Json.object().put(key, value))));
  }

  /** Hears every write of {@code key}, from any page or the worker, until the result is run. */
  public Runnable watch(String key, Consumer<Json> listener) {
    JsCallback callback =
        changes -> {
          Json change = JsJson.wrap(changes).get(key);
          if (change.isPresent()) {
            listener.accept(change.get("newValue"));
          }
        };
    onChanged(area, "addListener", callback);
    return () -> onChanged(area, "removeListener", callback);
  }

  @JSBody(
      params = {"area", "keys"},
      script =
          "return Promise.resolve().then(function () { return chrome.storage[area].get(keys); });")
  private static native JSObject get(String area, @Nullable JSObject keys);

  @JSBody(params = "task", script = "queueMicrotask(task);")
  private static native void afterThisTurn(JsCallback task);

  @JSBody(
      params = {"area", "items"},
      script =
          "return Promise.resolve().then(function () { return chrome.storage[area].set(items); });")
  private static native JSObject set(String area, @Nullable JSObject items);

  @JSBody(
      params = {"area", "method", "listener"},
      script = "chrome.storage[area].onChanged[method](listener);")
  private static native void onChanged(String area, String method, JsCallback listener);
}
