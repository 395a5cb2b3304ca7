package gopher.panel.data;

import static gopher.browser.library.LibrarySchema.CONTENTS;
import static gopher.browser.library.LibrarySchema.LISTENED;
import static gopher.browser.library.LibrarySchema.POSTS;

import gopher.browser.JsJson;
import gopher.browser.chrome.Storage;
import gopher.browser.chrome.Strings;
import gopher.browser.idb.KeyRange;
import gopher.browser.idb.Records;
import gopher.browser.idb.Transaction;
import gopher.browser.library.ReadingLibrary;
import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.backup.BackupEntry;
import gopher.core.backup.BackupHeader;
import gopher.core.backup.BackupWriter;
import gopher.core.backup.Merge;
import gopher.core.json.Json;
import gopher.core.posts.PostContent;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Preferences;
import gopher.core.settings.Accounts;
import gopher.core.settings.Settings;
import gopher.panel.shell.Context;
import gopher.panel.ui.Formats;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;

/** Writes one account's library, its reading state and the settings to a file. */
final class Backup {

  private static final int POSTS_A_PAGE = 40;

  private final ReadingLibrary library;
  private final Job job;
  private final OutputFile file = OutputFile.gzipped();
  private final BackupWriter writer = new BackupWriter(JsJson::stringify);
  private KeyRange rest = KeyRange.ALL;
  private int posts;

  private Backup(ReadingLibrary library, Job job) {
    this.library = library;
    this.job = job;
  }

  static void start(Context context) {
    Job.run(
        Strings.get("backUp"),
        job -> new Backup(context.library(), job).run(context.account().id()));
  }

  private Async<List<String>> run(String accountId) {
    job.say(Strings.get("backupWriting"));
    long nowMs = System.currentTimeMillis();
    String fileName = "gopher-backup-" + localDay((double) nowMs) + ".jsonl.gz";
    return Accounts.load(Storage.LOCAL)
        .then(
            accounts ->
                file.write(
                    writer.header(
                        new BackupHeader(
                            accountId, accounts.names().getOrDefault(accountId, ""), nowMs))))
        .then(written -> writeSmallParts())
        .then(written -> library.postCount())
        .then(total -> Loop.whileTrue(() -> writePage(total)))
        .then(written -> file.write(writer.end()))
        .then(written -> file.save(fileName))
        .then(
            bytes ->
                LibraryMerge.noteHistory(library.database())
                    .recover(diskFull -> Unit.UNIT)
                    .map(
                        noted ->
                            List.of(
                                Strings.get(
                                    "fileSaved",
                                    Formats.count("postCount", posts),
                                    fileName,
                                    Formats.bytes(bytes)))))
        .always(file::discard);
  }

  private Async<Unit> writeSmallParts() {
    List<BackupEntry> entries = new ArrayList<>();
    return Async.all(
            List.of(
                Settings.load(Storage.LOCAL)
                    .then(
                        settings ->
                            Storage.LOCAL
                                .read(Preferences.KEY)
                                .accept(
                                    preferences ->
                                        entries.add(
                                            0,
                                            new BackupEntry.OfSettings(
                                                Merge.settings(settings, settings),
                                                Preferences.fromJson(preferences))))),
                library
                    .creators()
                    .accept(all -> all.forEach(one -> entries.add(new BackupEntry.OfCreator(one)))),
                library
                    .collections()
                    .accept(
                        all -> all.forEach(one -> entries.add(new BackupEntry.OfCollection(one)))),
                library
                    .bookmarks()
                    .accept(
                        all -> all.forEach(one -> entries.add(new BackupEntry.OfBookmark(one)))),
                library.mutedIds().accept(ids -> entries.add(new BackupEntry.Muted(ids))),
                library
                    .database()
                    .read(
                        transaction ->
                            transaction
                                .store(LISTENED)
                                .scan(
                                    KeyRange.ALL,
                                    Records.Direction.ASCENDING,
                                    heard ->
                                        entries.add(
                                            new BackupEntry.Listened(
                                                heard.primaryKey(), heard.value().asInt()))),
                        LISTENED)))
        .then(read -> write(entries));
  }

  private Async<Boolean> writePage(int total) {
    job.progress(posts / (double) Math.max(1, total));
    return library
        .database()
        .read(
            transaction ->
                transaction
                    .store(POSTS)
                    .values(rest, POSTS_A_PAGE)
                    .then(rows -> withContents(transaction, rows)),
            POSTS,
            CONTENTS)
        .then(
            page -> {
              posts += page.size();
              return write(page).map(written -> page.size() == POSTS_A_PAGE);
            });
  }

  private Async<List<BackupEntry>> withContents(Transaction transaction, List<Json> rows) {
    List<Async<BackupEntry>> entries = new ArrayList<>();
    for (Json row : rows) {
      StoredPost stored = StoredPost.fromJson(row);
      rest = KeyRange.above(Json.of(stored.post().id()));
      entries.add(
          transaction
              .get(CONTENTS, stored.post().id())
              .map(content -> new BackupEntry.OfPost(stored, PostContent.fromJson(content))));
    }
    return Async.all(entries);
  }

  private Async<Unit> write(List<BackupEntry> entries) {
    return Loop.each(entries, entry -> file.write(writer.entry(entry)));
  }

  /** Sweden writes dates as ISO 8601 does, so file names sort by day. */
  @JSBody(params = "time", script = "return new Date(time).toLocaleDateString('sv');")
  private static native String localDay(double time);
}
