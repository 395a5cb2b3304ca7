package gopher.panel.data;

import gopher.browser.Changes;
import gopher.browser.chrome.Storage;
import gopher.browser.chrome.Strings;
import gopher.browser.library.LibrarySchema;
import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.backup.BackupEntry;
import gopher.core.backup.BackupHeader;
import gopher.core.backup.Merge;
import gopher.core.backup.RefusedBackup;
import gopher.core.messages.Message;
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
        .then(header -> Settings.load(Storage.LOCAL).map(this::merged).map(fit -> header))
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
    String accountBefore = context.hasAccount() ? context.account().id() : header.accountId();
    return Job.tellWorker(new Message.ShowAccount(header.accountId(), header.accountName()))
        .then(shown -> LibrarySchema.open(header.accountId()))
        .then(library -> merge(new LibraryMerge(library)))
        .then(newPosts -> restoreOptions().map(restored -> report(newPosts, accountBefore, header)))
        .always(() -> context.announce(Changes.Topic.REPLACED, List.of()))
        .either(
            Async::of,
            failure ->
                Async.failed(
                    new Job.Failed(
                        Job.describe(failure) + " " + Strings.get("restoreIncomplete"))));
  }

  private List<String> report(int newPosts, String accountBefore, BackupHeader header) {
    String done =
        Strings.get("restoreDone", Formats.count("postCount", posts), Formats.number(newPosts));
    return accountBefore.equals(header.accountId())
        ? List.of(done)
        : List.of(done, Strings.get("restoreOtherAccount"));
  }

  /** Gives the number of posts that the library did not have. */
  private Async<Integer> merge(LibraryMerge merge) {
    return file.read(
            entries -> {
              unwritten.addAll(entries);
              return unwritten.size() < ENTRIES_A_WRITE ? Async.done() : write(merge);
            })
        .then(whole -> write(merge))
        .then(
            written ->
                newestPostMs == 0
                    ? Async.done()
                    : Job.tellWorker(new Message.Restored(newestPostMs))
                        .then(told -> merge.markUnseenAfter(newestPostMs)))
        .map(joined -> merge.newPosts());
  }

  private Async<Unit> write(LibraryMerge merge) {
    job.progress(CHECKING + (1 - CHECKING) * file.fractionRead());
    return Loop.each(Loop.pages(unwritten, 2 * ENTRIES_A_WRITE), merge::add)
        .accept(written -> unwritten.clear());
  }

  private Settings merged(Settings own) {
    return options == null ? own : Merge.settings(own, options.settings());
  }

  private Async<Unit> restoreOptions() {
    BackupEntry.OfSettings restored = options;
    return restored == null
        ? Async.done()
        : context
            .changeSettings(this::merged)
            .then(saved -> context.appearance().change(own -> restored.preferences()));
  }
}
