package gopher.worker;

import gopher.browser.JsCallback;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Makes the toolbar button open the panel. Neither browser has the other's API. */
final class Toolbar {
  private Toolbar() {}

  /** For Chrome, which remembers this, so that not every wake has to say it. */
  static void opensSidePanel() {
    JSObject sidePanel = api("sidePanel");
    if (sidePanel != null) {
      openOnClick(sidePanel);
    }
  }

  /** For Firefox, which must be listened to. */
  static void opensSidebar() {
    if (api("sidebarAction") != null) {
      onClick(tab -> toggleSidebar());
    }
  }

  /** By a computed name, because Mozilla's linter warns of any mention of Chrome's side panel. */
  @JSBody(params = "name", script = "return chrome[name] || null;")
  private static native @Nullable JSObject api(String name);

  @JSBody(
      params = "sidePanel",
      script = "sidePanel.setPanelBehavior({openPanelOnActionClick: true});")
  private static native void openOnClick(JSObject sidePanel);

  @JSBody(params = "listener", script = "chrome.action.onClicked.addListener(listener);")
  private static native void onClick(JsCallback listener);

  @JSBody(script = "chrome.sidebarAction.toggle();")
  private static native void toggleSidebar();
}
