package gopher.browser;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Adds one of the extension's own scripts to the page. */
public final class OwnScript {
  private OwnScript() {}

  /** Settles once the script has run. */
  public static Async<Unit> load(String file) {
    return Promises.done(append(file));
  }

  @JSBody(
      params = "file",
      script =
          "return new Promise(function (resolve, reject) { document.head.append(Object.assign(document.createElement('script'), {src: file, onload: resolve, onerror: function () { reject(new Error('Cannot load ' + file)); }})); });")
  private static native JSObject append(String file);
}
