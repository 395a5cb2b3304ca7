package gopher.data;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.Page;
import gopher.harness.View;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** What several journeys check or look up. */
public final class Steps {
  private Steps() {}

  /** Checks the page as it stands at the narrowest width, in both colour schemes. */
  public static void looksRight(Browser browser, Page panel, String name) {
    for (View view : List.of(View.SIDEBAR.dark(), View.SIDE_PANEL)) {
      panel.show(view);
      panel.screenshot(name + "-" + view.widthPx() + "-" + browser.kind());
      passesAxe(browser, panel, name + " in " + view);
      assertThat(panel.evaluate("document.documentElement.scrollWidth").asInt())
          .isLessThanOrEqualTo(view.widthPx());
    }
  }

  /** In Chromium only: axe-core is slow, and judges the markup and colours, which both share. */
  public static void passesAxe(Browser browser, Page panel, String state) {
    if (browser.kind() == BrowserKind.CHROMIUM) {
      assertThat(panel.accessibilityViolations()).as(state).isEmpty();
    }
  }

  /** Every record of a store, as JSON text. */
  static String stored(Page page, String database, String store) {
    return page.evaluate(
            """
        new Promise(resolve => indexedDB.open('%s').onsuccess = ({target: {result: database}}) => {
          database.transaction('%2$s').objectStore('%2$s').getAll().onsuccess = event => resolve(event.target.result);
          database.close();
        })"""
                .formatted(database, store))
        .toString();
  }

  static String textOf(Path backup) throws IOException {
    try (InputStream text = new GZIPInputStream(Files.newInputStream(backup))) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  static String accountId(Page panel) {
    return panel
        .evaluate("(await chrome.storage.local.get('accounts')).accounts?.currentId ?? ''")
        .asText();
  }

  public static void refresh(Page panel) {
    assertThat(panel.send("{type: 'refresh', subject: 'feed'}").path("status").asText())
        .isEqualTo("done");
  }
}
