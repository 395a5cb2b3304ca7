package gopher.browser.idb;

import gopher.browser.BrowserException;
import gopher.browser.JsCallback;
import gopher.browser.JsJson;
import gopher.core.async.Async;
import gopher.core.json.Json;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The events of IndexedDB's requests. */
final class Requests {
  private Requests() {}

  /**
   * Settles inside the request's own event, so its transaction is still active for what follows.
   */
  static Async<Json> json(JSObject request) {
    Async<Json> outcome = new Async<>();
    on(request, "success", event -> outcome.complete(JsJson.wrap(result(request))));
    on(request, "error", event -> outcome.fail(new BrowserException(error(request))));
    return outcome;
  }

  @JSBody(
      params = {"target", "type", "listener"},
      script = "target.addEventListener(type, listener);")
  static native void on(JSObject target, String type, JsCallback listener);

  @JSBody(params = "request", script = "return request.result;")
  static native JSObject result(JSObject request);

  @JSBody(params = "source", script = "return source.error;")
  static native JSObject error(JSObject source);
}
