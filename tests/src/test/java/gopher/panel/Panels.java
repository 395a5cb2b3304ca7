package gopher.panel;

import gopher.harness.Browser;
import gopher.harness.Element;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.harness.Wait;
import java.util.List;

/** Steps that the panel's journeys share. */
final class Panels {
  private Panels() {}

  /** Signs in, opens a panel and waits until every creator's own list has been checked. */
  static Page loaded(Browser browser, View view) {
    browser.openPatreon("ada");
    Page panel = browser.openPanel(view);
    panel.waitForText("next about");
    return panel;
  }

  static Element row(Page panel, String title) {
    return panel.css(".post").withText(title);
  }

  static void open(Page panel, String title) {
    panel.css(".post-title").withText(title).click();
    awaitPost(panel, title);
  }

  static void awaitPost(Page panel, String title) {
    panel.css("article h1").withText(title).waitFor();
  }

  static void back(Page panel) {
    panel.button("Back").click();
    panel.css("article").waitUntilGone();
  }

  static void choose(Page panel, String menuEntry) {
    panel.button("Menu").click();
    panel.button(menuEntry).click();
  }

  static void awaitTitles(Page panel, String... titles) {
    Wait.until(
        "the rows " + List.of(titles),
        () -> panel.css(".post-title").texts().equals(List.of(titles)));
  }

  static void awaitUnread(Page panel, int count) {
    Wait.until(
        count + " unread",
        () ->
            String.join("", panel.css(".tab .count").texts()).equals(count == 0 ? "" : "" + count));
  }
}
