package gopher.data;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.backup.BackupEntry;
import gopher.core.budgets.Budget;
import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import gopher.core.limits.Rule;
import gopher.core.limits.Scope;
import gopher.core.listening.EpisodeProgress;
import gopher.core.listening.Playlist;
import gopher.core.places.Place;
import gopher.core.posts.Creator;
import gopher.core.posts.PostContent;
import gopher.core.posts.ReadMark;
import gopher.core.posts.StoredPost;
import gopher.core.posts.WatchMark;
import gopher.core.reading.Preferences;
import gopher.core.settings.Settings;
import gopher.core.stories.Series;
import gopher.core.time.Millis;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.PostList;
import gopher.sandbox.Sandbox;
import gopher.sandbox.routes.Route;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

class BackupJourneyTest {
  private static final String LIBRARY = "library-" + GeneratedLibrary.ACCOUNT_ID;

  @InBothBrowsers
  void aBackupOutlivesDeletingEverythingAndHoldsNoSignature(
      Browser browser, Sandbox sandbox, @TempDir Path folder) throws IOException {
    Page patreon = browser.openPatreon("ada");
    Page panel = browser.openPanel();
    Steps.refresh(panel);
    PostList.awaitPost(panel, "Four valleys");
    patreon.close();
    String account = Steps.accountId(panel);
    assertThat(Steps.stored(panel, "library-" + account, "contents")).contains("token-hash");
    Rule budget = budget(50);
    StoragePage.restore(
        panel,
        Samples.backup(
            folder.resolve("state.gz"),
            account,
            new BackupEntry.OfSettings(
                new Settings(120, false, false, List.of(budget)),
                Preferences.fromJson(Json.absent()).withTextSizePx(24).withUnreadOnly(true)),
            new BackupEntry.Muted(List.of("71")),
            new BackupEntry.Listened("5", EpisodeProgress.at(61, 600, 5)),
            new BackupEntry.OfPlaylist(
                new Playlist(
                    null, List.of(new Playlist.Entry("5", null)), Map.of("71", 175), true)),
            new BackupEntry.OfPlace(
                new Place(
                    "5",
                    Samples.MARA.id(),
                    Series.of(Samples.MARA),
                    new Place.Spot(0, 12),
                    40,
                    1_000,
                    false))));
    StoragePage.open(panel);
    Steps.looksRight(browser, panel, "storage");

    Path download = StoragePage.backUp(browser, panel);
    Path backup = Files.move(download, folder.resolve(download.getFileName()));
    String text = Steps.textOf(backup);
    assertThat(backup.getFileName().toString())
        .matches("gopher-backup-\\d{4}-\\d\\d-\\d\\d\\.jsonl\\.gz");
    assertThat(text)
        .contains(
            "patreonusercontent.com",
            "\"seconds\":61",
            "\"speeds\":{\"71\":175}",
            "\"offset\":12",
            "\"campaignIds\":[\"71\"]",
            "\"name\":\"mine\"",
            "\"textSizePx\":24")
        .doesNotContain("token-hash", "token-time", "token=", "session_id");

    panel.button("Delete everything").click();
    Steps.looksRight(browser, panel, "storage-erase");
    panel.button("Delete").click();
    browser.killWorker();
    assertThat(StoragePage.outcome(panel)).isEqualTo("Everything was deleted.");
    panel.waitForText("Read your Patreon posts here");
    assertThat(panel.evaluate("indexedDB.databases()")).isEmpty();
    assertThat(panel.evaluate("chrome.storage.local.get(['settings', 'preferences'])").toString())
        .doesNotContain("mine", "\"textSizePx\":24");

    assertThat(StoragePage.restore(panel, backup)).startsWith("Restored");
    assertThat(Steps.accountId(panel)).isEqualTo(account);
    assertThat(Steps.textOf(StoragePage.backUp(browser, panel)).lines().skip(1))
        .containsExactlyElementsOf(text.lines().skip(1).toList());
    strippedLinksAreRenewedWithOneRequest(browser, sandbox, panel);
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private static void strippedLinksAreRenewedWithOneRequest(
      Browser browser, Sandbox sandbox, Page panel) {
    browser.openPatreon("ada");
    panel.button("Back").click();
    panel.css(".chip[aria-pressed=true]").withText("Unread").click();
    PostList.awaitPost(panel, "Four valleys").click();
    panel.css(".picture img").nth(1).waitFor();

    assertThat(sandbox.log().of(Route.POST)).hasSize(1);
    assertThat(sandbox.log().of(Route.MEDIA)).allMatch(request -> request.status() == 200);
  }

  @InBothBrowsers
  void restoringMergesRefusesBadFilesAndKeepsAccountsApart(Browser browser, @TempDir Path folder)
      throws IOException {
    Page panel = browser.openPanel();
    BackupEntry.OfPost toll = Samples.post(1, Samples.MARA, "The Toll", "The whole chapter.");
    BackupEntry.OfPost starred =
        new BackupEntry.OfPost(toll.stored().withStarred(true), toll.content());
    Path first =
        Samples.backup(
            folder.resolve("first.gz"),
            GeneratedLibrary.ACCOUNT_ID,
            new BackupEntry.OfCreator(Samples.MARA),
            starred);
    assertThat(StoragePage.restore(panel, first)).isEqualTo("Restored 1 post, 1 of them new here.");
    String before = Steps.stored(panel, LIBRARY, "posts");

    Path large = new GeneratedLibrary(1, 300, 2_000).write(folder.resolve("large.gz"));
    byte[] bytes = Files.readAllBytes(large);
    assertRefused(
        panel,
        Files.write(folder.resolve("cut.gz"), Arrays.copyOf(bytes, bytes.length - 5)),
        "damaged or cut short");
    bytes[bytes.length - 6] ^= 1;
    assertRefused(panel, Files.write(folder.resolve("flipped.gz"), bytes), "damaged or cut short");
    assertRefused(
        panel,
        Files.write(folder.resolve("photo.jpg"), new byte[] {-1, -40, -1, 0}),
        "not a Gopher backup");
    assertRefused(
        panel,
        Files.writeString(
            folder.resolve("next.jsonl"),
            Steps.textOf(large).replaceFirst("\"version\":\\d+", "\"version\":999")),
        "A newer Gopher");
    assertRefused(
        panel,
        Samples.backup(
            folder.resolve("loose.gz"),
            "901",
            new BackupEntry.OfSettings(
                new Settings(60, false, false, List.of(budget(5_000))),
                Preferences.fromJson(Json.absent()))),
        "budget “mine” needs a limit from 1 to 1000");
    assertThat(Steps.stored(panel, LIBRARY, "posts")).isEqualTo(before);
    assertThat(Steps.accountId(panel)).isEqualTo(GeneratedLibrary.ACCOUNT_ID);
    panel.button("Restore…").chooseFile(folder.resolve("cut.gz"));
    StoragePage.awaitOutcome(panel);
    Steps.looksRight(browser, panel, "storage-refused");
    StoragePage.outcome(panel);

    BackupEntry.OfPost lockedButRead =
        new BackupEntry.OfPost(
            new StoredPost(
                toll.stored().post(),
                StoredPost.Holding.TEASER,
                ReadMark.READ,
                false,
                WatchMark.NONE),
            PostContent.fromJson(Json.absent()));
    String unpacked =
        Steps.textOf(
            Samples.backup(
                folder.resolve("second.gz"),
                GeneratedLibrary.ACCOUNT_ID,
                lockedButRead,
                Samples.post(2, Samples.MARA, "The Ford", "More.")));
    assertThat(
            StoragePage.restore(
                panel,
                Files.writeString(
                    folder.resolve("edited.jsonl"), "\uFEFF" + unpacked.replace("\n", "\r\n"))))
        .isEqualTo("Restored 2 posts, 1 of them new here.");
    assertThat(Steps.stored(panel, LIBRARY, "posts"))
        .contains("\"holding\":\"body\",\"mark\":\"read\",\"starred\":true");
    assertThat(Steps.stored(panel, LIBRARY, "contents")).contains("The whole chapter.");

    assertThat(
            StoragePage.restore(
                panel,
                Samples.backup(
                    folder.resolve("other.gz"),
                    "901",
                    Samples.post(3, Samples.IVO, "Elsewhere", "Text."))))
        .contains("another Patreon account");
    assertThat(Steps.stored(panel, "library-901", "posts"))
        .contains("Elsewhere")
        .doesNotContain("The Toll");
    assertThat(Steps.stored(panel, LIBRARY, "posts")).doesNotContain("Elsewhere");
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void aStoredBudgetWithAFlawIsLeftOutOfABackup(Browser browser, @TempDir Path folder)
      throws IOException {
    Page panel = browser.openPanel();
    StoragePage.restore(
        panel, Samples.backup(folder.resolve("empty.gz"), GeneratedLibrary.ACCOUNT_ID));
    Settings settings = new Settings(120, false, false, List.of(budget(5_000)));
    panel.evaluate(
        "chrome.storage.local.set({settings: %s})".formatted(JacksonJson.write(settings.toJson())));

    assertThat(Steps.textOf(StoragePage.backUp(browser, panel)))
        .contains("\"checkMinutes\":120", "\"budgets\":[]");
  }

  @InBothBrowsers(only = BrowserKind.CHROMIUM)
  void postsSinceTheBackupThatTheLibraryTookAsReadBecomeUnread(
      Browser browser, Sandbox sandbox, @TempDir Path folder) throws IOException {
    BackupEntry.OfPost newest = Samples.post(1, Samples.MARA, "The Toll", "Text.");
    long backupMs = newest.stored().post().publishedMs();
    World world = World.empty(() -> backupMs + 30 * Millis.DAY);
    Campaign known = world.addCreator("Known");
    Campaign unknown = world.addCreator("Unknown");
    world.publish(known, post -> post.title("Before").publishedAt(backupMs - Millis.DAY));
    world.publish(known, post -> post.title("Since").publishedAt(backupMs + Millis.DAY));
    world.publish(unknown, post -> post.title("Other").publishedAt(backupMs + Millis.DAY));
    sandbox.reset(world);
    Page patreon = browser.openPatreon("ada");
    Page panel = browser.openPanel();
    Steps.refresh(panel);
    panel.css(".tabs").waitFor(); // The first account's inbox takes the place of every view.
    panel.send("{type: 'catalogue', campaignId: '%s'}".formatted(known.id()));
    patreon.close();
    String account = Steps.accountId(panel);
    assertThat(titlesMarked(panel, account, "backlog")).contains("Before", "Since", "Other");

    Creator creator = new Creator(known.id(), known.name(), "", "", "");
    StoragePage.restore(
        panel,
        Samples.backup(
            folder.resolve("old.gz"), account, Samples.post(1, creator, "The Toll", "Text.")));

    assertThat(titlesMarked(panel, account, "new")).containsExactlyInAnyOrder("The Toll", "Since");
  }

  private static List<String> titlesMarked(Page panel, String account, String mark) {
    return JacksonJson.parse(Steps.stored(panel, "library-" + account, "posts")).items().stream()
        .filter(row -> row.get("mark").text().equals(mark))
        .map(row -> row.get("title").text())
        .toList();
  }

  private static Rule budget(int limit) {
    return new Rule(
        Scope.ALL,
        new Budget("mine", limit, Millis.HOUR, Budget.Window.SLIDING, Budget.Mode.ENFORCE));
  }

  private static void assertRefused(Page panel, Path file, String reason) {
    assertThat(StoragePage.restore(panel, file))
        .contains(file.getFileName().toString(), reason, "Nothing was changed");
  }
}
