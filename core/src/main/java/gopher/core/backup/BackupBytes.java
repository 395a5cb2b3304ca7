package gopher.core.backup;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.backup.RefusedBackup.Reason;
import gopher.core.bytes.ByteTools;
import gopher.core.bytes.FileSignature;
import gopher.core.media.ByteSource;
import java.util.List;
import java.util.function.Function;

/** Turns a backup's unpacked bytes into entries, or says what they are in its place. */
public final class BackupBytes {
  private final BackupReader reader;
  private final ByteTools tools;
  private final ByteTools.Utf8Decoder decoder;
  private boolean begun;
  private boolean looksLikeJson;

  public BackupBytes(BackupReader reader, ByteTools tools) {
    this.reader = reader;
    this.tools = tools;
    decoder = tools.newDecoder();
  }

  /** Waits for {@code handler} before it reads on. */
  public Async<BackupHeader> read(
      ByteSource source, Function<List<BackupEntry>, Async<Unit>> handler) {
    return source
        .readWhile(piece -> handler.apply(reader.read(textOf(piece))).map(handled -> true))
        .either(
            ended -> Async.of(reader.finish()),
            failure ->
                Async.failed(
                    failure instanceof ByteTools.BadPacking
                        ? new RefusedBackup(Reason.CORRUPT)
                        : failure));
  }

  private String textOf(byte[] piece) {
    if (!begun) {
      begun = true;
      looksLikeJson = piece.length > 0 && piece[0] == '{';
      switch (FileSignature.of(piece)) {
        case UTF_16 -> throw new RefusedBackup(Reason.UTF_16);
        case GZIP, ZIP, TAR, OTHER_PACKING -> throw new RefusedBackup(Reason.REPACKED);
        default -> {}
      }
    }
    String text = decoder.decode(piece);
    tools.free(piece);
    if (text == null) {
      throw new RefusedBackup(
          reader.hasHeader() || looksLikeJson ? Reason.ENCODING : Reason.FOREIGN);
    }
    return text;
  }
}
