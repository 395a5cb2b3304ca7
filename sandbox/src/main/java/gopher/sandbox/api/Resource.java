package gopher.sandbox.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JSON:API resource whose attributes and relationships are only worked out when asked for. */
final class Resource {
  private final String type;
  private final String id;
  private final Map<String, Supplier<@Nullable Object>> attributes = new LinkedHashMap<>();
  private final Map<String, Relationship> relationships = new LinkedHashMap<>();

  /** Whether a relationship's {@code data} is an object or null, or an array. */
  enum Arity {
    ONE,
    MANY
  }

  record Relationship(Arity arity, Supplier<List<Resource>> targets) {}

  Resource(String type, String id) {
    this.type = type;
    this.id = id;
  }

  Resource with(String name, @Nullable Object value) {
    return lazily(name, () -> value);
  }

  Resource lazily(String name, Supplier<@Nullable Object> value) {
    attributes.put(name, value);
    return this;
  }

  Resource toOne(String name, Supplier<Optional<Resource>> target) {
    relationships.put(name, new Relationship(Arity.ONE, () -> target.get().stream().toList()));
    return this;
  }

  Resource toMany(String name, Supplier<Stream<Resource>> targets) {
    relationships.put(name, new Relationship(Arity.MANY, () -> targets.get().toList()));
    return this;
  }

  String type() {
    return type;
  }

  Map<String, Object> reference() {
    return new TreeMap<>(Map.of("id", id, "type", type));
  }

  Map<String, Supplier<@Nullable Object>> attributes() {
    return attributes;
  }

  Map<String, Relationship> relationships() {
    return relationships;
  }
}
