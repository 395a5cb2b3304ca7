package gopher.worker;

import gopher.browser.JsCallback;
import org.teavm.jso.JSBody;

/** System notifications. Their API is absent until the user grants it, which can be at any time. */
final class Notices {
  private boolean listening;

  void show(String heading, String body) {
    listen();
    if (isGranted()) {
      create(heading, body);
    }
  }

  /** Only a click on the toolbar may open the side panel, so a notification opens a tab. */
  void listen() {
    if (!listening && isGranted()) {
      listening = true;
      onClicked(id -> openPanelInTab());
    }
  }

  @JSBody(script = "return !!chrome.notifications;")
  private static native boolean isGranted();

  /** One id, so that a new notice replaces the last. */
  @JSBody(
      params = {"heading", "body"},
      script =
          "chrome.notifications.create('new-posts', {type: 'basic', iconUrl: 'icons/128.png', title: heading, message: body});")
  private static native void create(String heading, String body);

  @JSBody(params = "listener", script = "chrome.notifications.onClicked.addListener(listener);")
  private static native void onClicked(JsCallback listener);

  @JSBody(script = "chrome.tabs.create({url: 'panel.html'});")
  private static native void openPanelInTab();
}
