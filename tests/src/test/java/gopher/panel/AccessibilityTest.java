package gopher.panel;

import static gopher.panel.Panels.back;
import static gopher.panel.Panels.choose;
import static gopher.panel.Panels.open;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.data.Steps;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import java.util.List;

class AccessibilityTest {
  private static final View ZOOMED_DARK = View.SIDE_PANEL.zoom(200).dark();

  @InBothBrowsers
  void everyViewPassesAxeAndFitsASidebarInLightAndAtDoubleZoomInDark(Browser browser) {
    Page panel = browser.openLoadedPanel("ada", View.SIDEBAR);
    open(panel, "Episode 48");
    panel.css(".listen").click();
    panel.button("Forward 15 seconds").waitFor();
    check(browser, panel, "audio");
    panel.button("Close the player").click();
    back(panel);
    for (String title : List.of("Tide clock, part two", "What should I paint")) {
      open(panel, title);
      check(browser, panel, title);
      back(panel);
    }
    Panels.openLocked(panel, "Early draft");
    check(browser, panel, "locked post");
    back(panel);
    panel.button("Creators").click();
    check(browser, panel, "creators");
    panel.css(".creator").withText("Wren").click();
    // This button has no name until the posts are counted.
    panel.css(".upkeep-line").withText("Text of").waitFor();
    check(browser, panel, "creator");
    panel.button("Read in order").click();
    panel.button("Start reading").waitFor();
    panel.css(".post-title").waitFor();
    check(browser, panel, "series");
    panel.button("Start reading").click();
    panel.css("article").waitFor();
    choose(panel, "Settings");
    check(browser, panel, "settings");
    panel.reload();
    panel.button("More filters").click();
    panel.button("Locked").waitFor();
    panel.css(".continue").waitFor();
    check(browser, panel, "inbox");
    panel.button("Starred").click();
    panel.button("Menu").click();
    check(browser, panel, "empty list and menu");
    panel.button("Keyboard shortcuts").click();
    check(browser, panel, "dialog");
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private static void check(Browser browser, Page panel, String name) {
    for (View view : List.of(ZOOMED_DARK, View.SIDEBAR)) {
      panel.show(view);
      panel.waitUntil(
          "document.documentElement.dataset.theme === '"
              + (view.equals(ZOOMED_DARK) ? "dark" : "light")
              + "'");
      Steps.passesAxe(browser, panel, name + " in " + view);
      assertThat(
              panel
                  .evaluate(
                      "document.documentElement.scrollWidth - document.documentElement.clientWidth")
                  .asInt())
          .as("sideways scroll of %s in %s", name, view)
          .isZero();
    }
  }
}
