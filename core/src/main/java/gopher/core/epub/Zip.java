package gopher.core.epub;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import java.util.zip.CRC32;

/**
 * Writes a ZIP archive one file at a time. Each file's size comes before its data, as EPUB asks of
 * the first, which streaming ZIP libraries for browsers do not do. Names must be ASCII.
 */
public final class Zip {
  /** The format's own limit. */
  static final int MAX_FILES = 65_535;

  private static final int LOCAL_HEADER = 0x04034b50;
  private static final int CENTRAL_HEADER = 0x02014b50;
  private static final int END_OF_DIRECTORY = 0x06054b50;
  private static final int VERSION = 20;
  private static final int STORED = 0;
  private static final int DEFLATED = 8;
  private static final int FIRST_OF_JANUARY_1980 = 0x21;

  private final Function<byte[], Async<byte[]>> deflate;
  private final Function<byte[], Async<Unit>> output;
  private final ByteArrayOutputStream directory = new ByteArrayOutputStream();
  private int files;
  private int size;

  /** {@code deflate} gives raw DEFLATE data, with no zlib or gzip wrapper. */
  public Zip(Function<byte[], Async<byte[]>> deflate, Function<byte[], Async<Unit>> output) {
    this.deflate = deflate;
    this.output = output;
  }

  Async<Unit> store(String name, byte[] bytes) {
    return add(name, bytes, STORED, bytes);
  }

  Async<Unit> compress(String name, String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return deflate.apply(bytes).then(packed -> add(name, bytes, DEFLATED, packed));
  }

  private Async<Unit> add(String name, byte[] bytes, int method, byte[] packed) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes, 0, bytes.length);
    ByteArrayOutputStream fields = new ByteArrayOutputStream();
    shorts(fields, VERSION, 0, method, 0, FIRST_OF_JANUARY_1980);
    ints(fields, (int) checksum.getValue(), packed.length, bytes.length);
    shorts(fields, name.length(), 0);

    ints(directory, CENTRAL_HEADER);
    shorts(directory, VERSION);
    append(directory, fields.toByteArray());
    shorts(directory, 0, 0, 0);
    ints(directory, 0, size);
    append(directory, name.getBytes(StandardCharsets.UTF_8));

    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ints(file, LOCAL_HEADER);
    append(file, fields.toByteArray());
    append(file, name.getBytes(StandardCharsets.UTF_8));
    append(file, packed);
    if (++files > MAX_FILES || file.size() > Integer.MAX_VALUE - size) {
      throw new TooLarge();
    }
    size += file.size();
    return output.apply(file.toByteArray());
  }

  Async<Unit> finish() {
    int directorySize = directory.size();
    ints(directory, END_OF_DIRECTORY);
    shorts(directory, 0, 0, files, files);
    ints(directory, directorySize, size);
    shorts(directory, 0);
    return output.apply(directory.toByteArray());
  }

  private static void append(ByteArrayOutputStream out, byte[] bytes) {
    out.write(bytes, 0, bytes.length);
  }

  private static void shorts(ByteArrayOutputStream out, int... values) {
    for (int value : values) {
      out.write(value);
      out.write(value >> 8);
    }
  }

  private static void ints(ByteArrayOutputStream out, int... values) {
    for (int value : values) {
      shorts(out, value, value >> 16);
    }
  }

  /** The archive would pass 2 GB or {@link #MAX_FILES}. */
  public static final class TooLarge extends RuntimeException {}
}
