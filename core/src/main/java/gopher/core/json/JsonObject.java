package gopher.core.json;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds a JSON object. Keys keep their order. It is a chain and not a map, because nearly every
 * one is only built and then visited once.
 */
public final class JsonObject extends JsonValue {
  private @Nullable Member first;
  private @Nullable Member last;

  private static final class Member {
    final String key;
    final Json value;
    @Nullable Member next;

    Member(String key, Json value) {
      this.key = key;
      this.value = value;
    }
  }

  JsonObject() {
    super(Kind.OBJECT, "", 0, null);
  }

  /** A null or absent value leaves the key out. Of two values for one key, the later counts. */
  public JsonObject put(String key, @Nullable Json value) {
    if (value != null && value.kind() != Kind.ABSENT) {
      Member member = new Member(key, value);
      if (last == null) {
        first = member;
      } else {
        last.next = member;
      }
      last = member;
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
    Json found = ABSENT;
    for (Member member = first; member != null; member = member.next) {
      if (member.key.equals(key)) {
        found = member.value;
      }
    }
    return found;
  }

  @Override
  public void forEach(BiConsumer<String, Json> visitor) {
    for (Member member = first; member != null; member = member.next) {
      visitor.accept(member.key, member.value);
    }
  }
}
