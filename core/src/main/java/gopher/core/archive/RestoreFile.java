package gopher.core.archive;

import gopher.core.async.Async;
import gopher.core.async.Loop;
import gopher.core.async.Unit;
import gopher.core.backup.BackupBytes;
import gopher.core.backup.BackupEntry;
import gopher.core.backup.BackupFormat;
import gopher.core.backup.BackupHeader;
import gopher.core.backup.BackupReader;
import gopher.core.backup.RefusedBackup;
import gopher.core.bytes.ByteTools;
import gopher.core.bytes.FileSignature;
import gopher.core.bytes.Payload;
import gopher.core.bytes.PayloadReader;
import gopher.core.json.JsonParser;
import gopher.core.media.ByteSource;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A file that the user picked to restore: a backup, packed or not, or an archive. Every method
 * fails with {@link RefusedBackup} at the first thing wrong.
 */
public final class RestoreFile {
  private final PayloadReader file;
  private final ByteTools tools;
  private final JsonParser parser;
  private final FileSignature signature;
  private final @Nullable ArchiveReader archive;

  private RestoreFile(
      PayloadReader file,
      ByteTools tools,
      JsonParser parser,
      FileSignature signature,
      @Nullable ArchiveReader archive) {
    this.file = file;
    this.tools = tools;
    this.parser = parser;
    this.signature = signature;
    this.archive = archive;
  }

  /** Goes by the file's first bytes, and not by its name. */
  public static Async<RestoreFile> open(Payload payload, ByteTools tools, JsonParser parser) {
    PayloadReader file = new PayloadReader(payload, tools);
    return file.read(0, FileSignature.HEAD_BYTES)
        .map(FileSignature::of)
        .then(
            signature ->
                signature == FileSignature.ZIP
                    ? ZipReader.open(file, tools)
                        .map(
                            zip ->
                                new RestoreFile(
                                    file, tools, parser, signature, new ArchiveReader(zip)))
                    : Async.of(new RestoreFile(file, tools, parser, signature, null)));
  }

  public boolean isArchive() {
    return archive != null;
  }

  /**
   * Reads all of the file and changes nothing. {@link RestoreWrites} comes after it.
   *
   * @param progress hears a fraction often, and may throw to stop the work
   */
  public Async<BackupHeader> check(Consumer<BackupEntry> survey, DoubleConsumer progress) {
    Runnable report = () -> progress.accept(file.fractionRead());
    return (archive == null ? Async.done() : archive.verify(report))
        .then(
            verified ->
                read(
                    newReader(),
                    entries -> {
                      report.run();
                      for (BackupEntry entry : entries) {
                        if (entry instanceof BackupEntry.OfFile listed) {
                          var unused = Objects.requireNonNull(archive).find(listed);
                        }
                        survey.accept(entry);
                      }
                      return Async.done();
                    }));
  }

  /** Reads the entries as they are to be stored, and waits for {@code handler} before each next. */
  Async<BackupHeader> readToStore(Function<BackupEntry, Async<Unit>> handler) {
    BackupReader reader = newReader();
    return read(reader, entries -> Loop.each(entries, one -> handler.apply(reader.recounted(one))));
  }

  private BackupReader newReader() {
    return new BackupReader(
        isArchive() ? BackupFormat.GOPHER_ARCHIVE : BackupFormat.GOPHER_BACKUP, parser, tools);
  }

  private Async<BackupHeader> read(
      BackupReader reader, Function<List<BackupEntry>, Async<Unit>> handler) {
    BackupBytes data = new BackupBytes(reader, tools);
    if (archive != null) {
      return archive.openData().then(bytes -> data.read(bytes, handler));
    }
    ByteSource bytes = file.range(0, file.size());
    return data.read(
        signature == FileSignature.GZIP ? tools.inflate(ByteTools.Packing.GZIP, bytes) : bytes,
        handler);
  }

  /** The bytes of a file that this archive's entries list. The caller checks their CRC. */
  Async<ByteSource> open(BackupEntry.OfFile listed) {
    return Objects.requireNonNull(archive).open(listed);
  }
}
