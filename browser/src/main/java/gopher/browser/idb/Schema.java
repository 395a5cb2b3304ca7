package gopher.browser.idb;

import gopher.browser.JsJson;
import gopher.core.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Lays out a new database. Keys are given with each write, not read from the record. */
public final class Schema {
  private final JSObject connection;

  Schema(JSObject connection) {
    this.connection = connection;
  }

  /** An index over one or more fields. A record that lacks any of them is left out. */
  public record Index(String name, List<String> fields) {}

  public void store(String name, Index... indexes) {
    JSObject store = createStore(connection, name);
    for (Index index : indexes) {
      createIndex(store, index.name(), JsJson.toJs(Json.array(index.fields(), Json::of)));
    }
  }

  @JSBody(
      params = {"connection", "name"},
      script = "return connection.createObjectStore(name);")
  private static native JSObject createStore(JSObject connection, String name);

  @JSBody(
      params = {"store", "name", "fields"},
      script = "store.createIndex(name, fields);")
  private static native void createIndex(JSObject store, String name, @Nullable JSObject fields);
}
