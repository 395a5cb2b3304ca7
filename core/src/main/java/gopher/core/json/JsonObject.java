package gopher.core.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a JSON object. Keys keep their order. */
public final class JsonObject extends JsonValue {
  private final Map<String, Json> members = new LinkedHashMap<>();

  JsonObject() {
    super(Kind.OBJECT, "", 0, null);
  }

  /** A null or absent value leaves the key out. */
  public JsonObject put(String key, @Nullable Json value) {
    if (value != null && value.kind() != Kind.ABSENT) {
      members.put(key, value);
    }
    return this;
  }

  public JsonObject put(String key, String value) {
    return put(key, string(value));
  }

  public JsonObject put(String key, double value) {
    return put(key, number(value));
  }

  public JsonObject put(String key, int value) {
    return put(key, number(value));
  }

  public JsonObject put(String key, long value) {
    return put(key, number((double) value));
  }

  public JsonObject put(String key, boolean value) {
    return put(key, bool(value));
  }

  public JsonObject put(String key, Named value) {
    return put(key, value.wireName());
  }

  @Override
  public Json get(String key) {
    return members.getOrDefault(key, ABSENT);
  }

  @Override
  public List<String> keys() {
    return new ArrayList<>(members.keySet());
  }
}
