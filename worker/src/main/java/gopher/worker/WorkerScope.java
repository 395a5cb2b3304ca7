package gopher.worker;

import org.teavm.jso.JSBody;

/** Where the worker runs: Chrome's is a service worker, with no document, and Firefox's a page. */
final class WorkerScope {
  private WorkerScope() {}

  @JSBody(script = "return typeof document === 'undefined';")
  static native boolean isServiceWorker();
}
