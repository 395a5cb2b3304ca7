package gopher.data;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.backup.BackupEntry;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/**
 * Browsers set no quota for an extension that may store without limit. So this runs the shipped
 * files with that one permission taken off the manifest.
 */
class FullDiskTest {
  private static final long QUOTA_BYTES = 2_500_000;
  private static final String REMOVE = "Remove the posts of Author 1";

  @TempDir Path folder;

  @InBothBrowsers(only = BrowserKind.FIREFOX)
  void aFullDiskInFirefoxIsReportedLosesNothingAndCanBeFreed(Browser browser) throws IOException {
    browser.openTab("about:blank").setQuota(QUOTA_BYTES);
    Page panel = openWithAQuota(browser);

    fillTheDisk(browser, panel);

    removeACreator(panel);
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aFullDiskIsReportedLosesNothingAndCanBeFreed(Browser browser) throws IOException {
    Page panel = openWithAQuota(browser);
    // It must come before the first write, after which Chromium trusts the old quota for a while.
    panel.setQuota(QUOTA_BYTES);

    Path large = fillTheDisk(browser, panel);

    panel.setQuota(1);
    removeACreator(panel);

    panel.setQuota(1_000_000_000);
    assertThat(StoragePage.restore(panel, large)).startsWith("Restored 400 posts");
    panel.waitForText("401 posts");
    panel.press("/");
    panel.role("searchbox").fill("chapter");
    panel.waitForText("401 results");
  }

  private static Page openWithAQuota(Browser browser) {
    browser.installEdited(manifest -> manifest.replace("\"unlimitedStorage\",", ""));
    return browser.openPanel();
  }

  /** Gives the backup that did not fit. */
  private Path fillTheDisk(Browser browser, Page panel) throws IOException {
    Path small =
        Samples.backup(
            folder.resolve("small.gz"),
            GeneratedLibrary.ACCOUNT_ID,
            new BackupEntry.OfCreator(Samples.MARA),
            Samples.post(1, Samples.MARA, "The Toll", "The whole chapter."));
    Path large = GeneratedLibrary.ofChapters(1, 400).write(folder.resolve("large.gz"));
    assertThat(StoragePage.restore(panel, small)).startsWith("Restored");
    assertThat(StoragePage.restore(panel, large))
        .contains("The disk is full", "again to add the rest");
    assertThat(Steps.textOf(StoragePage.backUp(browser, panel))).contains("The whole chapter.");
    return large;
  }

  private static void removeACreator(Page panel) {
    panel.button(REMOVE).click();
    panel.button("Remove").click();
    StoragePage.outcome(panel);
    panel.css("[aria-label='" + REMOVE + "']").waitUntilGone();
  }
}
