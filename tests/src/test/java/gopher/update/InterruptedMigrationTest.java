package gopher.update;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.data.Steps;
import gopher.data.StoragePage;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.PostList;
import java.io.IOException;

/** A library of 0.1.2 that takes several batches, and what can come between them. */
class InterruptedMigrationTest {
  private static final int POSTS = 1_500;
  private static final long QUOTA_BYTES = 8_000_000;
  private static final String LIBRARY = "'library-900'";
  private static final String SHOW = "{type: 'show-account', accountId: '900', name: 'Large'}";

  /** Unlike {@link #SHOW}, it does not start the migration. */
  private static final String CHOOSE_ACCOUNT =
      "chrome.storage.local.set({accounts: {version: 1, currentId: '900', names: {}}})";

  /** Gives it a body whose reading time 0.1.2 misjudged, and answers with the bytes gained. */
  private static final String MAKE_NEWEST_CHINESE =
      """
      new Promise(done => indexedDB.open(%s).onsuccess = ({target: {result: library}}) => {
        const rows = library.transaction(['posts', 'contents'], 'readwrite'), contents = rows.objectStore('contents');
        const size = row => new Blob([JSON.stringify(row)]).size;
        rows.objectStore('posts').index('lists').openKeyCursor(IDBKeyRange.upperBound(['all', '']), 'prev').onsuccess =
          ({target: {result: {primaryKey: id}}}) => contents.get(id).onsuccess = ({target: {result: plain}}) => {
            const chinese = {...plain, document: '', html: '灯笼'.repeat(1650)};
            contents.put(chinese, id);
            rows.oncomplete = () => done(size(chinese) - size(plain));
          };
        library.close();
      })"""
          .formatted(LIBRARY);

  @InBothBrowsers
  void aPanelCarriesOnAfterAKillAndLaterGivesWayToANewerRelease(Browser browser)
      throws IOException {
    Page other = browser.openMessenger();
    long bytes = plant(browser, other);
    other.evaluate("holdMigration(" + LIBRARY + ")");
    other.send(SHOW);
    other.waitUntil("window.held");
    browser.killWorker();
    other.evaluate("window.renewHold = true");

    Page panel = browser.openPanel();
    panel.waitForText(" of 1,500");
    Steps.looksRight(browser, panel, "migrating");
    other.evaluate("window.held = 0");
    assertWhole(panel, bytes);

    // The worker's connection is open again, so it must give way too.
    panel.waitUntil("await chrome.action.getBadgeText({}) === '999+'");

    other.evaluate("void upgradeFurther(" + LIBRARY + ")");
    other.waitUntil(
        "chrome.extension.getViews().some(view => view.document.body?.textContent.includes('A newer Gopher has saved data'))");
    panel.evaluate("window.sameLoad = true");
    assertThat(panel.send("{type: 'catalogue', campaignId: '1'}").path("reason").asText())
        .isEqualTo("newer");
    Steps.looksRight(browser, panel, "library-newer");
    assertThat(panel.evaluate("window.sameLoad").asBoolean()).isTrue();
  }

  /** As in {@code FullDiskTest}, a quota needs a manifest without unlimited storage. */
  @InBothBrowsers
  void aFullDiskStopsItUntilThereIsRoom(Browser browser) throws IOException {
    boolean chromium = browser.kind() == BrowserKind.CHROMIUM;
    if (!chromium) {
      browser.openTab("about:blank").setQuota(QUOTA_BYTES);
      // There the quota covers storage.local too, so the worker cannot store its schedule.
      browser.expectIncidents("Error");
    }
    browser.installEdited(manifest -> manifest.replace("\"unlimitedStorage\",", ""));
    Page other = browser.openMessenger();
    if (chromium) {
      other.setQuota(QUOTA_BYTES);
    }
    long bytes = plant(browser, other);
    if (chromium) {
      other.evaluate("fillDisk()");
      // Room can come back unasked, when the browser tidies a database's files.
      other.setQuota(1);
      other.evaluate(CHOOSE_ACCOUNT);
    } else {
      // Firefox could not store this on a full disk.
      other.evaluate(CHOOSE_ACCOUNT);
      other.evaluate("fillDisk()");
    }

    Page panel = browser.openPanel();
    panel.waitForText("The disk is full");
    Steps.looksRight(browser, panel, "migration-disk-full");
    StoragePage.open(panel);
    panel.waitForText("Your library is not open yet");
    panel.button("Back").click();

    other.evaluate("freeDisk()");
    if (chromium) {
      // It may go on counting a deleted database for a while.
      other.setQuota(2 * QUOTA_BYTES);
    }
    panel.button("Try again").click();
    assertWhole(panel, bytes);
  }

  private static long plant(Browser browser, Page page) throws IOException {
    long bytes = new Recording("0.1.2", browser.kind()).plantLargeLibrary(page, "900", POSTS, 100);
    return bytes + page.evaluate(MAKE_NEWEST_CHINESE).asLong();
  }

  private static void assertWhole(Page panel, long bytes) {
    panel.css(".post").withText("7 min read").waitFor();
    panel.button("More filters").click();
    panel.role("combobox", "Type").select("Attachments");
    panel.css(".post").withText("1 file").waitFor();
    assertThat(PostList.titles(panel).count()).isEqualTo(1);
    StoragePage.open(panel);
    panel.waitForText("1,500 posts · " + Math.round(bytes / 1e3) + " kB of text");
  }
}
