package gopher.core.patreon;

import gopher.core.json.Json;
import gopher.core.text.Ascii;
import gopher.core.time.Dates;
import gopher.core.time.Millis;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A place in a list. Gopher builds every URL itself and takes only this from Patreon's links. */
public record Cursor(String value) {
  public static final Cursor TOP = new Cursor("");

  private static final String PARAMETER = "page[cursor]=";
  private static final int TIMESTAMP_LENGTH = 19;

  /** The next page's cursor from either envelope; null on the last page. */
  public static @Nullable Cursor next(Json answer) {
    String fromMeta = answer.get("meta").get("pagination").get("cursors").get("next").text();
    if (!fromMeta.isEmpty()) {
      return new Cursor(fromMeta);
    }
    String link = answer.get("links").get("next").text();
    for (String piece : Ascii.split(link, "?&")) {
      String parameter = UrlText.decode(piece);
      if (parameter.startsWith(PARAMETER)) {
        return new Cursor(parameter.substring(PARAMETER.length()));
      }
    }
    // A link with no cursor in it still says that the list goes on, so it must not read as the end.
    return link.isEmpty() ? null : TOP;
  }

  /**
   * The stream's cursor is a second, and may leave out other posts of that second. Asking from one
   * second later repeats a post instead of losing one.
   */
  public Cursor overlapping() {
    OptionalLong timeMs =
        value.length() == TIMESTAMP_LENGTH ? Dates.parseIso(value) : OptionalLong.empty();
    return timeMs.isPresent()
        ? new Cursor(Dates.formatIso(timeMs.getAsLong() + Millis.SECOND))
        : this;
  }

  public boolean isTop() {
    return value.isEmpty();
  }

  String parameter() {
    return isTop() ? "" : "&" + PARAMETER + UrlText.encode(value);
  }
}
