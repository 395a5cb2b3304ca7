package gopher.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gopher.core.backup.BackupEntry;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.Page;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Only Chromium can override a quota, and it ignores the override for an extension that may store
 * without limit. So this runs the shipped files with that one permission taken off the manifest.
 */
class FullDiskTest {
  @Test
  void aFullDiskIsReportedLosesNothingAndCanBeFreed(@TempDir Path folder) throws IOException {
    assumeTrue(BrowserKind.chosen().contains(BrowserKind.CHROMIUM));
    Path build = withQuota(BrowserKind.CHROMIUM.shippedBuild(), folder.resolve("build"));
    Path small =
        Samples.backup(
            folder.resolve("small.gz"),
            GeneratedLibrary.ACCOUNT_ID,
            new BackupEntry.OfCreator(Samples.MARA),
            Samples.post(1, Samples.MARA, "The Toll", "The whole chapter."));
    Path large = GeneratedLibrary.ofChapters(1, 400).write(folder.resolve("large.gz"));
    try (Sandbox sandbox = Sandbox.start(World.empty());
        Browser browser =
            new Browser(BrowserKind.CHROMIUM, build, sandbox, Browser.Display.HEADLESS)) {
      Page panel = browser.openPanel();
      // It must come before the first write, after which Chromium trusts the old quota for a while.
      panel.setQuota(2_500_000);
      assertThat(StoragePage.restore(panel, small)).startsWith("Restored");

      assertThat(StoragePage.restore(panel, large))
          .contains("The disk is full", "again to add the rest");
      assertThat(Steps.textOf(StoragePage.backUp(browser, panel))).contains("The whole chapter.");

      panel.setQuota(1);
      panel.button("Remove the posts of Author 1").click();
      panel.button("Remove").click();
      StoragePage.outcome(panel);
      panel.button("Remove the posts of Author 1").waitUntilGone();

      panel.setQuota(1_000_000_000);
      assertThat(StoragePage.restore(panel, large)).startsWith("Restored 400 posts");
      panel.waitForText("401 posts");
      panel.press("/");
      panel.role("searchbox").fill("chapter");
      panel.waitForText("401 results");
    }
  }

  private static Path withQuota(Path shipped, Path copy) throws IOException {
    try (Stream<Path> files = Files.walk(shipped)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(shipped.relativize(file)));
      }
    }
    Path manifest = copy.resolve("manifest.json");
    Files.writeString(manifest, Files.readString(manifest).replace("\"unlimitedStorage\",", ""));
    return copy;
  }
}
