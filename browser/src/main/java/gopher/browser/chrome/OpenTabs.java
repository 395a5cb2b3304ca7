package gopher.browser.chrome;

import gopher.browser.Promises;
import gopher.core.async.Async;
import gopher.core.json.Json;
import gopher.core.reading.Links;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** {@code chrome.tabs}. The host permission shows the URLs of Patreon's tabs, and no other's. */
public final class OpenTabs {
  private OpenTabs() {}

  /** Leaves out private windows. */
  public static Async<List<Json>> onPatreon() {
    return Promises.json(query(Links.PATREON + "/*"))
        .map(
            found -> {
              List<Json> tabs = new ArrayList<>();
              for (Json tab : found.items()) {
                if (!isPrivate(tab)) {
                  tabs.add(tab);
                }
              }
              return tabs;
            });
  }

  public static boolean isPrivate(Json tab) {
    return tab.get("incognito").isTrue();
  }

  @JSBody(params = "pattern", script = "return chrome.tabs.query({url: pattern});")
  private static native JSObject query(String pattern);
}
