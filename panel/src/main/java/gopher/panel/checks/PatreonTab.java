package gopher.panel.checks;

import gopher.browser.Promises;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.reading.Links;
import gopher.panel.ui.Page;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What a banner's buttons do to the user's Patreon tab. With none open, they open one. */
final class PatreonTab {
  private PatreonTab() {}

  /** Gopher sees no tab if its access to the site was withdrawn, so this asks for that back. */
  static void open() {
    Promises.done(requestHosts()).always(() -> Page.openTab(Links.PATREON + "/home"));
  }

  static Async<Unit> show() {
    return withTab(tab -> activate(tab.get("id").asInt(), tab.get("windowId").asInt()));
  }

  static Async<Unit> reload() {
    return withTab(tab -> reload(tab.get("id").asInt()));
  }

  /** Picks the tab that was used last, since the user has least to lose there by surprise. */
  private static Async<Unit> withTab(Consumer<Json> action) {
    return Promises.json(query(Links.PATREON + "/*"))
        .accept(
            found -> {
              List<Json> tabs = found.items();
              if (tabs.isEmpty()) {
                Page.openTab(Links.PATREON + "/home");
              } else {
                action.accept(
                    Collections.max(
                        tabs, Comparator.comparingDouble(tab -> tab.get("lastAccessed").number())));
              }
            });
  }

  /** Shows no prompt while the access stands. */
  @JSBody(
      script =
          "return chrome.permissions.request({origins: chrome.runtime.getManifest().host_permissions});")
  private static native JSObject requestHosts();

  @JSBody(params = "pattern", script = "return chrome.tabs.query({url: pattern});")
  private static native JSObject query(String pattern);

  @JSBody(
      params = {"tabId", "windowId"},
      script =
          "chrome.tabs.update(tabId, {active: true}); chrome.windows.update(windowId, {focused: true});")
  private static native void activate(int tabId, int windowId);

  @JSBody(params = "tabId", script = "chrome.tabs.reload(tabId);")
  private static native void reload(int tabId);
}
