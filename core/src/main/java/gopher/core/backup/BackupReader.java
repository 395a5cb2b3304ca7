package gopher.core.backup;

import gopher.core.backup.RefusedBackup.Reason;
import gopher.core.bytes.ByteTools;
import gopher.core.json.Json;
import gopher.core.json.JsonParser;
import gopher.core.json.Named;
import gopher.core.messages.MessageReader;
import gopher.core.posts.Recount;
import gopher.core.posts.StoredPost;
import gopher.core.time.Dates;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a backup piece by piece, and throws {@link RefusedBackup} at the first thing wrong. */
public final class BackupReader {
  /** Far above any post that can be stored, even with every character escaped. */
  public static final int MAX_LINE_CHARS = 100_000_000;

  /** Forty times the largest library that the benchmarks hold. */
  public static final int MAX_ENTRIES = 2_000_000;

  /** Spaces and line ends in a row. They pack so well that a small file can hold billions. */
  public static final int MAX_BLANK_CHARS = 1_000;

  private static final int MAX_HEADER_CHARS = 10_000;

  private final BackupFormat format;
  private final JsonParser parser;
  private final ByteTools tools;
  private final List<String> unfinished = new ArrayList<>();

  /** The keys that lead to the field that is being checked. */
  private final List<String> fieldPath = new ArrayList<>();

  private int unfinishedChars;
  private @Nullable BackupHeader header;
  private int version;
  private int lineNumber = 1;
  private int blankChars;
  private int entries;
  private boolean ended;

  public BackupReader(BackupFormat format, JsonParser parser, ByteTools tools) {
    this.format = format;
    this.tools = tools;
    this.parser = parser;
  }

  /** Takes the next piece of the text, cut anywhere, and gives the entries that it completes. */
  public List<BackupEntry> read(String piece) {
    List<BackupEntry> complete = new ArrayList<>();
    int start = unfinished.isEmpty() ? skipBlanks(piece, 0) : 0;
    for (int end = tools.lineEnd(piece, start); end >= 0; end = tools.lineEnd(piece, start)) {
      extendLine(piece.substring(start, end));
      readLine(takeLine(), complete);
      blankChars = 0;
      start = skipBlanks(piece, end);
    }
    if (start < piece.length()) {
      extendLine(piece.substring(start));
    }
    return complete;
  }

  /** Call it at the end of the file. Only when it returns is the backup known to be whole. */
  public BackupHeader finish() {
    String last = takeLine();
    if (header != null && !ended && !parser.parse(last).isPresent()) {
      throw new RefusedBackup(Reason.TRUNCATED);
    }
    if (!last.isEmpty()) {
      readLine(last, new ArrayList<>());
    }
    if (header == null || !ended) {
      throw new RefusedBackup(header == null ? Reason.FOREIGN : Reason.TRUNCATED);
    }
    return header;
  }

  /** An entry as it is to be stored. Counting words is slow, so a mere check leaves this out. */
  public BackupEntry recounted(BackupEntry entry) {
    if (version == 1 && entry instanceof BackupEntry.OfPost post) {
      Json counts = Recount.of(post.content(), parser);
      return new BackupEntry.OfPost(Recount.apply(post.stored(), counts), post.content());
    }
    return entry;
  }

  boolean hasHeader() {
    return header != null;
  }

  /** Gives the start of the next line that has something on it, or the piece's end. */
  private int skipBlanks(String piece, int from) {
    int at = from;
    while (at < piece.length() && piece.charAt(at) <= ' ') {
      if (++blankChars > MAX_BLANK_CHARS) {
        throw header == null
            ? new RefusedBackup(Reason.FOREIGN)
            : new RefusedBackup(Reason.BLANK_LINES, "" + lineNumber, "" + MAX_BLANK_CHARS);
      }
      lineNumber += piece.charAt(at++) == '\n' ? 1 : 0;
    }
    return at;
  }

  private void extendLine(String more) {
    unfinished.add(more);
    unfinishedChars += more.length();
    if (header == null && unfinishedChars > MAX_HEADER_CHARS) {
      throw new RefusedBackup(Reason.FOREIGN);
    }
    if (unfinishedChars > MAX_LINE_CHARS) {
      throw new RefusedBackup(Reason.LONG_LINE, "" + lineNumber, "" + MAX_LINE_CHARS);
    }
  }

  private String takeLine() {
    String line = tools.join(unfinished);
    unfinished.clear();
    unfinishedChars = 0;
    return line;
  }

  private void readLine(String text, List<BackupEntry> complete) {

    Json line = parser.parse(text);
    if (header == null) {
      header = readHeader(line);
    } else if (!ended && line.get("type").text().equals(BackupWriter.END)) {
      ended = true;
      if (line.get("entries").number() != entries) {
        throw new RefusedBackup(Reason.MISCOUNTED, "" + entries, "" + line.get("entries").asInt());
      }
    } else if (++entries > MAX_ENTRIES) {
      throw new RefusedBackup(Reason.TOO_MANY_ENTRIES, "" + MAX_ENTRIES);
    } else {

      complete.add(readEntry(BackupEntry.upgrade(line)));
    }
  }

  private BackupHeader readHeader(Json line) {
    BackupFormat given = Named.find(BackupFormat.values(), line.get("format").text());
    if (given != format) {
      throw new RefusedBackup(
          given == BackupFormat.GOPHER_ARCHIVE ? Reason.UNPACKED_ARCHIVE : Reason.FOREIGN);
    }
    if (line.get("version").number() > BackupHeader.VERSION) {
      throw new RefusedBackup(
          Reason.NEWER, "" + line.get("version").asLong(), "" + BackupHeader.VERSION);
    }
    BackupHeader read = BackupHeader.fromJson(line);
    String name = line.get("accountName").text();
    version = Math.max(1, line.get("version").asInt());
    requireSame(
        Json.object().putAll(read.toJson(format)).put("accountName", name).put("version", version),
        line);
    require(MessageReader.isId(read.accountId()), "accountId");
    return read;
  }

  private BackupEntry readEntry(Json line) {
    BackupEntry entry = ended ? null : BackupEntry.fromJson(line);
    boolean misplaced =
        format == BackupFormat.GOPHER_ARCHIVE
            ? entry instanceof BackupEntry.OfSettings
            : entry instanceof BackupEntry.OfFile;
    if (entry == null || misplaced) {
      throw new RefusedBackup(Reason.BAD_LINE, "" + lineNumber);
    }
    if (entry instanceof BackupEntry.OfSettings options) {
      RefusedBackup.checkBudgets(options.settings().budgets());

    } else if (entry instanceof BackupEntry.OfPost post) {
      require(!post.stored().post().id().isEmpty(), "post.id");
      require(Math.abs(post.stored().post().publishedMs()) <= Dates.LAST_MS, "post.publishedMs");
      require(
          post.content().hasBody() || post.stored().holding() != StoredPost.Holding.BODY,
          "post.holding");
    }
    requireSame(entry.toJson(), line);
    return entry;
  }

  /**
   * Reading is lenient, so a field is sound exactly if it is written back as it was given. That
   * checks every field of every record with no second list of them.
   */
  private void requireSame(Json written, Json given) {
    Json.Kind kind = written.kind();
    if (kind != given.kind()
        || !written.text().equals(given.text())
        || written.number() != given.number()
        || written.isTrue() != given.isTrue()) {
      throw badField(String.join(".", fieldPath));
    }
    if (kind == Json.Kind.OBJECT) {
      written.forEach(
          (key, member) -> {
            fieldPath.add(key);
            requireSame(member, given.get(key));
            fieldPath.remove(fieldPath.size() - 1);
          });
    } else if (kind == Json.Kind.ARRAY) {
      Iterator<Json> givenItems = given.items().iterator();
      written.items().forEach(item -> requireSame(item, givenItems.next()));
    }
  }

  private void require(boolean sound, String path) {
    if (!sound) {
      throw badField(path);
    }
  }

  private RefusedBackup badField(String path) {
    return new RefusedBackup(Reason.BAD_FIELD, "" + lineNumber, path);
  }
}
