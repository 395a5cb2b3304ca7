package gopher.worker;

import gopher.browser.JsCallback;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Makes the toolbar button open the panel. Neither browser has the other's API. */
final class Toolbar {
  private Toolbar() {}

  /** For Chrome, which remembers this, so that not every wake has to say it. */
  static void opensSidePanel() {
    JSObject sidePanel = OptionalApi.named("sidePanel");
    if (sidePanel != null) {
      openOnClick(sidePanel);
    }
  }

  /** For Firefox, which must be listened to. */
  static void opensSidebar() {
    if (OptionalApi.named("sidebarAction") != null) {
      onClick(tab -> toggleSidebar());
    }
  }

  @JSBody(
      params = "sidePanel",
      script = "sidePanel.setPanelBehavior({openPanelOnActionClick: true});")
  private static native void openOnClick(JSObject sidePanel);

  @JSBody(params = "listener", script = "chrome.action.onClicked.addListener(listener);")
  private static native void onClick(JsCallback listener);

  @JSBody(script = "chrome.sidebarAction.toggle();")
  private static native void toggleSidebar();
}
