package gopher.sandbox.api;

import gopher.sandbox.http.WebRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes the {@code data} and {@code included} of one answer, as its query asks. */
final class JsonApiDocument {
  private final WebRequest request;
  private final Includes includes = new Includes(new LinkedHashMap<>());
  private final Map<String, Predicate<String>> fieldsByType = new HashMap<>();
  private final Map<Map<String, Object>, Map<String, Object>> included = new LinkedHashMap<>();

  /** A tree of relationship names. */
  private record Includes(Map<String, Includes> children) {
    Includes child(String name) {
      return children.computeIfAbsent(name, unused -> new Includes(new LinkedHashMap<>()));
    }
  }

  JsonApiDocument(WebRequest request, String defaultIncludes) {
    this.request = request;
    String asked = request.parameter("include") + "," + request.parameter("include-tree");
    boolean useDefaults =
        asked.equals(",") && !request.parameter("json-api-use-default-includes").equals("false");
    readIncludes(useDefaults ? defaultIncludes : asked);
  }

  /** Reads both spellings: {@code a.b,a.c} and {@code a{b,c}}. */
  private void readIncludes(String text) {
    Deque<Includes> open = new ArrayDeque<>(List.of(includes));
    Includes current = includes;
    for (StringTokenizer tokens = new StringTokenizer(text, ",.{}", true);
        tokens.hasMoreTokens(); ) {
      String token = tokens.nextToken();
      switch (token) {
        case "{" -> open.push(current);
        case "}" -> current = open.size() > 1 ? open.pop() : includes;
        case "," -> current = open.element();
        case "." -> {}
        default -> current = current.child(token);
      }
    }
  }

  Map<String, Object> of(Resource resource) {
    return envelope(write(resource, includes));
  }

  Map<String, Object> of(List<Resource> resources) {
    return envelope(resources.stream().map(resource -> write(resource, includes)).toList());
  }

  private Map<String, Object> envelope(Object data) {
    Map<String, Object> document = new LinkedHashMap<>(Map.of("data", data));
    if (!included.isEmpty()) {
      document.put("included", included.values());
    }
    return document;
  }

  private Map<String, Object> write(Resource resource, Includes wanted) {
    Map<String, Object> written = resource.reference();
    Predicate<String> isAsked = fieldsByType.computeIfAbsent(resource.type(), this::fields);
    Map<String, @Nullable Object> attributes = new LinkedHashMap<>();
    resource
        .attributes()
        .forEach(
            (name, value) -> {
              if (isAsked.test(name)) {
                attributes.put(name, value.get());
              }
            });
    written.put("attributes", attributes);
    Map<String, Object> relationships = new LinkedHashMap<>();
    wanted
        .children()
        .forEach(
            (name, deeper) -> {
              Resource.Relationship relationship = resource.relationships().get(name);
              if (relationship != null) {
                relationships.put(
                    name, Collections.singletonMap("data", follow(relationship, deeper)));
              }
            });
    if (!relationships.isEmpty()) {
      written.put("relationships", relationships);
    }
    return written;
  }

  private @Nullable Object follow(Resource.Relationship relationship, Includes deeper) {
    List<Object> references = new ArrayList<>();
    for (Resource target : relationship.targets().get()) {
      Map<String, Object> reference = target.reference();
      references.add(reference);
      if (!included.containsKey(reference) || !deeper.children().isEmpty()) {
        included.put(reference, write(target, deeper));
      }
    }
    return relationship.arity() == Resource.Arity.MANY
        ? references
        : references.stream().findFirst().orElse(null);
  }

  private Predicate<String> fields(String type) {
    String asked = request.query().get("fields[" + type + "]");
    if (asked == null) {
      boolean useDefaults = !request.parameter("json-api-use-default-fields").equals("false");
      return name -> useDefaults;
    }
    return Set.copyOf(List.of(asked.split(",", -1)))::contains;
  }
}
