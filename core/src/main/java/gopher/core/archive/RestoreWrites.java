package gopher.core.archive;

import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.backup.BackupEntry;
import gopher.core.backup.RefusedBackup;
import gopher.core.backup.RefusedBackup.Reason;
import gopher.core.backup.RestoreSurvey;
import gopher.core.keep.files.KeptFile;
import gopher.core.media.ByteSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Writes a checked file's entries in batches, and each batch's kept files after their posts. */
public final class RestoreWrites {
  private static final int ENTRIES_A_BATCH = 100;

  /** The library that is restored into. It only ever gains, so a restore can be run again. */
  public interface Destination {
    /**
     * In one transaction. It ignores the entries of files.
     *
     * @param onSent runs once the rows are with the database, which then takes a while to store
     *     them
     */
    Async<Unit> add(List<BackupEntry> entries, Runnable onSent);

    /** False if the bytes are not those of the file. */
    Async<Boolean> addFile(KeptFile file, ByteSource bytes);
  }

  private final RestoreFile file;
  private final Destination library;
  private final DoubleConsumer progress;
  private List<BackupEntry> batch = new ArrayList<>();
  private Async<Unit> writing = Async.done();
  private double workDone;

  /** {@code progress} hears the {@link RestoreSurvey#workOf work} done, and may throw to stop. */
  public RestoreWrites(RestoreFile file, Destination library, DoubleConsumer progress) {
    this.file = file;
    this.library = library;
    this.progress = progress;
  }

  /** When it settles, either way, nothing more is being written. */
  public Async<Unit> run() {
    return file.readToStore(this::take)
        .then(whole -> startBatch())
        .either(
            started -> writing,
            failure ->
                writing.either(ended -> Async.failed(failure), too -> Async.failed(failure)));
  }

  private Async<Unit> take(BackupEntry entry) {
    batch.add(entry);
    return batch.size() < ENTRIES_A_BATCH ? Async.done() : startBatch();
  }

  /**
   * Settles when the batch is sent, so that the next is read while the database is busy. Reading
   * any earlier would keep the database waiting for this thread.
   */
  private Async<Unit> startBatch() {
    List<BackupEntry> full = batch;
    batch = new ArrayList<>();
    return writing.then(
        written -> {
          Async<Unit> sent = new Async<>();
          writing =
              library
                  .add(full, () -> sent.complete(Unit.UNIT))
                  .then(added -> Loop.each(full, this::complete));
          writing.forwardTo(sent);
          return sent;
        });
  }

  private Async<Unit> complete(BackupEntry entry) {
    double after = workDone + RestoreSurvey.workOf(entry);
    progress.accept(workDone);
    Async<Unit> copied = entry instanceof BackupEntry.OfFile listed ? copy(listed) : Async.done();
    return copied.accept(done -> workDone = after);
  }

  private Async<Unit> copy(BackupEntry.OfFile listed) {
    return file.open(listed)
        .then(bytes -> library.addFile(listed.file(), () -> bytes.read().map(this::counted)))
        .accept(
            whole -> {
              if (!whole) {
                throw new RefusedBackup(Reason.DAMAGED_FILE, listed.path());
              }
            });
  }

  private byte[] counted(byte[] piece) {
    workDone += piece.length;
    progress.accept(workDone);
    return piece;
  }
}
