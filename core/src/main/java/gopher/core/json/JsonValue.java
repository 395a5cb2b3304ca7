package gopher.core.json;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A scalar or an array that Gopher built. */
class JsonValue implements Json {
  static final Json ABSENT = new JsonValue(Kind.ABSENT, "", 0, null);

  private final Kind kind;
  private final String text;
  private final double number;
  private final @Nullable List<Json> items;

  JsonValue(Kind kind, String text, double number, @Nullable List<Json> items) {
    this.kind = kind;
    this.text = text;
    this.number = number;
    this.items = items;
  }

  static Json string(String text) {
    return new JsonValue(Kind.STRING, text, 0, null);
  }

  static Json number(double number) {
    return new JsonValue(Kind.NUMBER, "", number, null);
  }

  static Json bool(boolean value) {
    return new JsonValue(Kind.BOOLEAN, "", value ? 1 : 0, null);
  }

  static Json array(List<Json> items) {
    return new JsonValue(Kind.ARRAY, "", 0, items);
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public Json get(String key) {
    return ABSENT;
  }

  @Override
  public void forEach(BiConsumer<String, Json> visitor) {}

  @Override
  public List<Json> items() {
    return items == null ? new ArrayList<>() : items;
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public double number() {
    return kind == Kind.NUMBER ? number : 0;
  }

  @Override
  public boolean isTrue() {
    return kind == Kind.BOOLEAN && number != 0;
  }
}
