package gopher.browser.idb;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Lays out a new database. Keys are given with each write, not read from the record. */
public final class Schema {
  private final JSObject connection;

  Schema(JSObject connection) {
    this.connection = connection;
  }

  /** Each index is named after its field. An array there files the record under each element. */
  public void store(String name, String... indexes) {
    JSObject store = createStore(connection, name);
    for (String index : indexes) {
      createIndex(store, index);
    }
  }

  @JSBody(
      params = {"connection", "name"},
      script = "return connection.createObjectStore(name);")
  private static native JSObject createStore(JSObject connection, String name);

  @JSBody(
      params = {"store", "name"},
      script = "store.createIndex(name, name, {multiEntry: true});")
  private static native void createIndex(JSObject store, String name);
}
