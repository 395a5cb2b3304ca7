package gopher.harness;

import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/**
 * Firefox's sidebar, which BiDi does not list. Scripts reach it from another page of the extension,
 * and clicks through the browser's window. Elements can be found by CSS only.
 */
final class FirefoxSidebar implements PageDriver {
  private static final String VIEW = "chrome.extension.getViews({type: 'sidebar'})[0]";
  private static final String FRAME =
      "SidebarController.browser.contentDocument.getElementById('webext-panels-browser')";
  private static final String SNAPSHOT =
      """
      (async (canvas, picture) => {
        Object.assign(canvas, {width: picture.width, height: picture.height}).getContext('2d').drawImage(picture, 0, 0);
        return canvas.toDataURL().split(',')[1];
      })(document.createElement('canvas'), await %s.browsingContext.currentWindowGlobal.drawSnapshot(null, 1, 'white'))"""
          .formatted(FRAME);

  private final PageDriver bridge;
  private final FirefoxDriver firefox;

  /** The bridge is any other page of the extension. */
  FirefoxSidebar(PageDriver bridge, FirefoxDriver firefox) {
    this.bridge = bridge;
    this.firefox = firefox;
    Wait.until(
        "the sidebar",
        () -> bridge.evaluate("'' + " + VIEW + "?.document.readyState").equals("complete"));
  }

  @Override
  public String evaluate(String expression) {
    return bridge.evaluate("with (" + VIEW + ") {" + expression + "}");
  }

  @Override
  public String callWithMatches(Query.Role role, String function) {
    throw onlyInTabs("Finding by role");
  }

  @Override
  public void click(double x, double y) {
    firefox.privileged(
        """
        ['mousemove', 'mousedown', 'mouseup'].forEach(type => synthesizeMouseEvent(type,
            %1$s.screenX - mozInnerScreenX + %2$s, %1$s.screenY - mozInnerScreenY + %3$s))"""
            .formatted(FRAME, x, y));
  }

  @Override
  public void bringToFront() {
    firefox.privileged(FRAME + ".focus()");
  }

  @Override
  public void press(List<String> chord) {
    throw onlyInTabs("Pressing keys");
  }

  @Override
  public void type(String text) {
    throw onlyInTabs("Typing");
  }

  @Override
  public byte[] screenshot() {
    return Base64.getDecoder().decode(Io.parse(firefox.privileged(SNAPSHOT)).asText());
  }

  @Override
  public void close() {
    firefox.privileged("SidebarController.hide()");
    bridge.close();
  }

  @Override
  public void navigate(String url) {
    throw onlyInTabs("Navigating");
  }

  @Override
  public void reload() {
    throw onlyInTabs("Reloading");
  }

  @Override
  public void setCookie(String name, String value, long expiryEpochSeconds) {
    throw onlyInTabs("Setting a cookie");
  }

  @Override
  public void show(View view) {
    throw onlyInTabs("Changing the view");
  }

  @Override
  public void chooseFile(Runnable openDialog, Path file) {
    throw onlyInTabs("Choosing a file");
  }

  @Override
  public void setQuota(long bytes) {
    throw onlyInTabs("Setting a quota");
  }

  private static UnsupportedOperationException onlyInTabs(String action) {
    return new UnsupportedOperationException(
        action + " cannot be done in Firefox's sidebar. Use openPanel().");
  }
}
