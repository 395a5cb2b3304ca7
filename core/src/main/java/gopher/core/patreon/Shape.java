package gopher.core.patreon;

import gopher.core.json.Json;
import gopher.core.text.Ascii;
import java.util.List;

/** The keys and types of a JSON value, with none of its content. */
final class Shape {
  private static final int MAX_DEPTH = 6;
  private static final int MAX_LENGTH = 2_000;
  private static final int MAX_KEY_LENGTH = 40;

  private Shape() {}

  static String of(Json value) {
    StringBuilder shape = new StringBuilder();
    append(shape, value, 0);
    return shape.toString();
  }

  private static void append(StringBuilder shape, Json value, int depth) {
    List<Json> items = value.items();
    if (depth < MAX_DEPTH && value.kind() == Json.Kind.OBJECT) {
      shape.append("{");
      for (String key : value.keys()) {
        if (shape.length() < MAX_LENGTH) {
          append(
              shape.append(" ").append(isFieldName(key) ? key : "?").append(":"),
              value.get(key),
              depth + 1);
        }
      }
      shape.append(" }");
    } else if (depth < MAX_DEPTH && value.kind() == Json.Kind.ARRAY) {
      shape.append("[").append(items.size());
      if (!items.isEmpty()) {
        append(shape.append(" x "), items.get(0), depth + 1);
      }
      shape.append("]");
    } else {
      shape.append(Ascii.lowerCase(value.kind().name()));
    }
  }

  /** A key that is an id, a name or a link is content too. */
  private static boolean isFieldName(String key) {
    for (int i = 0; i < key.length(); i++) {
      if ((key.charAt(i) < 'a' || key.charAt(i) > 'z') && key.charAt(i) != '_') {
        return false;
      }
    }
    return key.length() <= MAX_KEY_LENGTH;
  }
}
