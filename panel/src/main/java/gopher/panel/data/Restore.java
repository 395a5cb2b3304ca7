package gopher.panel.data;

import gopher.browser.Changes;
import gopher.browser.chrome.Storage;
import gopher.browser.chrome.Strings;
import gopher.browser.idb.Database;
import gopher.browser.library.LibrarySchema;
import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.backup.BackupEntry;
import gopher.core.backup.BackupHeader;
import gopher.core.backup.Merge;
import gopher.core.backup.RefusedBackup;
import gopher.core.messages.Message;
import gopher.core.reading.Preferences;
import gopher.core.settings.Settings;
import gopher.panel.shell.Context;
import gopher.panel.ui.Formats;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a backup twice: once to check all of it, and only then to merge it into its library. */
final class Restore {
  /** Checking is this much of the progress bar. */
  private static final double CHECKING = 0.2;

  private static final int ENTRIES_A_WRITE = 50;

  private final Context context;
  private final BackupFile file;
  private final Job job;
  private final List<BackupEntry> unwritten = new ArrayList<>();
  private BackupEntry.@Nullable OfSettings options;
  private int posts;
  private long newestPostMs;

  private Restore(Context context, BackupFile file, Job job) {
    this.context = context;
    this.file = file;
    this.job = job;
  }

  static void start(Context context, BackupFile file) {
    Job.run(Strings.get("restoreHeading"), job -> new Restore(context, file, job).run());
  }

  private Async<List<String>> run() {
    job.say(Strings.get("restoreChecking", file.name()));
    return file.read(this::survey)
        .then(header -> mergedSettings().map(fit -> header))
        .either(this::apply, failure -> Async.failed(refusal(failure)));
  }

  private Async<Unit> survey(List<BackupEntry> entries) {
    job.progress(CHECKING * file.fractionRead());
    for (BackupEntry entry : entries) {
      if (entry instanceof BackupEntry.OfPost post) {
        posts++;
        newestPostMs = Math.max(newestPostMs, post.stored().post().publishedMs());
      } else if (entry instanceof BackupEntry.OfSettings found) {
        options = found;
      }
    }
    return Async.done();
  }

  private Throwable refusal(Throwable failure) {
    if (!(failure instanceof RefusedBackup refused)) {
      return failure;
    }
    String key = "refused_" + refused.reason().wireName().replace('-', '_');
    return new Job.Failed(
        Strings.get(
            "restoreRefused",
            file.name(),
            Strings.get(key, refused.details().toArray(new String[0]))));
  }

  private Async<List<String>> apply(BackupHeader header) {
    job.say(Strings.get("restoreWriting", Formats.count("postCount", posts)));
    boolean otherAccount =
        context.hasAccount() && !context.account().id().equals(header.accountId());
    return Job.tellWorker(new Message.ShowAccount(header.accountId(), header.accountName()))
        .then(shown -> LibrarySchema.open(header.accountId()))
        .then(this::merge)
        .then(
            newPosts ->
                restoreOptions()
                    .map(
                        restored -> {
                          String done =
                              Strings.get(
                                  "restoreDone",
                                  Formats.count("postCount", posts),
                                  Formats.number(newPosts));
                          return otherAccount
                              ? List.of(done, Strings.get("restoreOtherAccount"))
                              : List.of(done);
                        }))
        .always(() -> context.announce(Changes.Topic.REPLACED, List.of()))
        .either(
            Async::of,
            failure ->
                Async.failed(
                    new Job.Failed(
                        Job.describe(failure) + " " + Strings.get("restoreIncomplete"))));
  }

  /** Gives the number of posts that the library did not have. */
  private Async<Integer> merge(Database library) {
    return LibraryMerge.into(library)
        .then(
            merge ->
                file.read(
                        entries -> {
                          unwritten.addAll(entries);
                          return unwritten.size() < ENTRIES_A_WRITE ? Async.done() : write(merge);
                        })
                    .then(whole -> write(merge))
                    .then(written -> LibraryMerge.noteHistory(library))
                    .then(
                        noted ->
                            newestPostMs == 0
                                ? Async.done()
                                : Job.tellWorker(new Message.Restored(newestPostMs)))
                    .map(told -> merge.newPosts()));
  }

  private Async<Unit> write(LibraryMerge merge) {
    job.progress(CHECKING + (1 - CHECKING) * file.fractionRead());
    return Loop.each(Loop.pages(unwritten, 2 * ENTRIES_A_WRITE), merge::add)
        .accept(written -> unwritten.clear());
  }

  private Async<Settings> mergedSettings() {
    return Settings.load(Storage.LOCAL)
        .map(own -> options == null ? own : Merge.settings(own, options.settings()));
  }

  private Async<Unit> restoreOptions() {

    return mergedSettings()
        .then(settings -> Storage.LOCAL.write(Settings.KEY, settings.toJson()))
        .then(
            written ->
                options == null
                    ? Async.done()
                    : Storage.LOCAL.write(Preferences.KEY, options.preferences().toJson()));
  }
}
