package gopher.worker;

import gopher.browser.JsCallback;
import gopher.browser.OwnScript;
import gopher.core.async.Async;
import gopher.core.async.Loader;
import org.teavm.jso.JSBody;

/** The worker's second script. */
final class WorkerRest {
  private static final String FILE = "worker-rest.js";

  private WorkerRest() {}

  static Loader loader() {
    if (!WorkerScope.isServiceWorker()) {
      return new Loader(() -> OwnScript.load(FILE));
    }
    Loader loader = new Loader(() -> Async.done().accept(now -> importScript(FILE)));
    // A service worker may later import only what it imported while being installed.
    onInstall(event -> loader.run(() -> {}));
    return loader;
  }

  @JSBody(params = "file", script = "importScripts(file);")
  private static native void importScript(String file);

  @JSBody(params = "listener", script = "self.addEventListener('install', listener);")
  private static native void onInstall(JsCallback listener);
}
