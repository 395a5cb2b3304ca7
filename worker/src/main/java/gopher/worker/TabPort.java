package gopher.worker;

import gopher.browser.JsJson;
import gopher.browser.Promises;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.requests.RunnerPort;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Reaches the runner in a tab's top frame. */
final class TabPort implements RunnerPort {
  @Override
  public Async<Json> command(int tabId, Json command) {
    return Promises.json(sendMessage(tabId, JsJson.toJs(command)));
  }

  @Override
  public Async<Unit> inject(int tabId) {
    return Promises.done(executeScript(tabId));
  }

  @JSBody(
      params = {"tabId", "message"},
      script = "return chrome.tabs.sendMessage(tabId, message, {frameId: 0});")
  private static native JSObject sendMessage(int tabId, @Nullable JSObject message);

  @JSBody(
      params = "tab",
      script =
          "return chrome.scripting.executeScript({target: {tabId: tab}, files: ['runner.js'], injectImmediately: true});")
  private static native JSObject executeScript(int tab);
}
