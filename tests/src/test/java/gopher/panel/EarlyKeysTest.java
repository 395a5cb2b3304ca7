package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.World;

/** Keys that are pressed before the panel's second script has loaded. */
class EarlyKeysTest {
  /** Starts the panel in a page of the extension, whose second script waits for release(). */
  private static final String START =
      """
      (document.body.replaceChildren(),
       document.head.append = script => { window.release = () => document.head.appendChild(script); },
       document.head.appendChild(Object.assign(document.createElement('script'), {src: '/panel.js'})),
       true)""";

  @InBothBrowsers
  void aShortcutIsKeptFromTheBrowserAndHandledLater(Browser browser, Sandbox sandbox) {
    World world = World.empty();
    world.publish(world.addCreator("Wren"), "Stored post");
    sandbox.reset(world);
    browser.openLoadedPanel("ada", View.SIDE_PANEL).close();
    Page panel = browser.openMessenger();
    panel.evaluate("history.replaceState(null, '', '/panel.html')");
    panel.evaluate(START);
    panel.css(".post").waitFor();
    panel.evaluate(
        "(window.prevented = [], addEventListener('keydown', press => press.defaultPrevented && prevented.push(press.key)))");

    panel.press("Space");
    panel.press("ArrowDown");
    panel.press("/");
    assertThat(panel.evaluate("prevented.join()").asText()).isEqualTo("/");

    panel.evaluate("release()");
    panel.role("searchbox").waitFor();
  }
}
