package gopher.worker;

import gopher.browser.JsJson;
import gopher.browser.chrome.OpenTabs;
import gopher.core.async.Async;
import gopher.core.json.Json;
import gopher.core.reading.Links;
import gopher.core.requests.Tabs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The browser's Patreon tabs. */
final class PatreonTabs implements Tabs {
  private static final String ORIGIN = Links.PATREON + "/";

  @Override
  public Async<List<Tab>> open() {
    return OpenTabs.onPatreon()
        .map(
            found -> {
              List<Tab> tabs = new ArrayList<>();
              for (Json tab : found) {
                tabs.add(read(tab));
              }
              return tabs;
            });
  }

  /** Hears a Patreon page finish loading, or change its address. */
  static void onVisit(BiConsumer<Tab, String> listener) {
    UpdateListener onPatreon =
        (tabId, change, updated) -> {
          Json tab = JsJson.wrap(updated);
          String url = tab.get("url").text();
          Json changed = JsJson.wrap(change);
          boolean moved =
              changed.get("url").isPresent() || changed.get("status").text().equals("complete");
          if (moved && url.startsWith(ORIGIN) && !OpenTabs.isPrivate(tab)) {
            listener.accept(read(tab), url.substring(ORIGIN.length()));
          }
        };
    // Only Firefox takes a filter, which keeps other sites from waking the worker.
    if (WorkerScope.isServiceWorker()) {
      onUpdated(onPatreon);
    } else {
      onUpdated(onPatreon, ORIGIN + "*");
    }
  }

  private static Tab read(Json tab) {
    return new Tab(
        tab.get("id").asInt(),
        tab.get("cookieStoreId").text(),
        !tab.get("frozen").isTrue() && !tab.get("discarded").isTrue());
  }

  @JSFunctor
  private interface UpdateListener extends JSObject {
    void onUpdated(int tabId, JSObject change, JSObject tab);
  }

  @JSBody(params = "listener", script = "chrome.tabs.onUpdated.addListener(listener);")
  private static native void onUpdated(UpdateListener listener);

  @JSBody(
      params = {"listener", "pattern"},
      script =
          "chrome.tabs.onUpdated.addListener(listener, {urls: [pattern], properties: ['status', 'url']});")
  private static native void onUpdated(UpdateListener listener, String pattern);
}
