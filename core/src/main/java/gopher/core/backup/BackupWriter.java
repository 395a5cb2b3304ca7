package gopher.core.backup;

import gopher.core.json.Json;
import java.util.function.Function;

/** Gives the lines of a backup, each with its line break. No signed link gets past it. */
public final class BackupWriter {
  static final String END = "end";

  private final Function<Json, String> stringify;
  private int entries;

  public BackupWriter(Function<Json, String> stringify) {
    this.stringify = stringify;
  }

  public String header(BackupHeader header) {
    return line(header.toJson());
  }

  public String entry(BackupEntry entry) {
    entries++;
    return line(entry.toJson());
  }

  /** The count shows a reader that no line is missing. */
  public String end() {
    return line(Json.object().put("type", END).put("entries", entries));
  }

  private String line(Json value) {
    return SignedLinks.strip(stringify.apply(value)) + "\n";
  }
}
