package gopher.sandbox.controls;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import gopher.core.json.Named;
import gopher.sandbox.http.WebRequest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The fields of a control request: its query, and a body that is a form or a JSON object. */
final class Fields {
  private final Map<String, String> values;

  Fields(WebRequest request) {
    values = new HashMap<>(request.query());
    if (!request.body().stripLeading().startsWith("{")) {
      values.putAll(WebRequest.decode(request.body()));
      return;
    }
    try {
      new ObjectMapper()
          .readTree(request.body())
          .forEachEntry(
              (name, value) ->
                  values.put(
                      name,
                      value.isNull()
                          ? ""
                          : value.isValueNode() ? value.asText() : value.toString()));
    } catch (JsonProcessingException notJson) {
      throw new IllegalArgumentException(
          "The body is not JSON: " + notJson.getOriginalMessage(), notJson);
    }
  }

  /** A misspelt field would otherwise be a command that quietly does something else. */
  void allowOnly(String... names) {
    for (String name : values.keySet()) {
      if (!List.of(names).contains(name)) {
        throw new IllegalArgumentException(
            "Unknown field \"" + name + "\". The fields here are " + List.of(names) + ".");
      }
    }
  }

  /** A blank field is an absent one, because a form sends every box. */
  Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  String required(String name) {
    return text(name)
        .orElseThrow(() -> new IllegalArgumentException("The field \"" + name + "\" is missing."));
  }

  Optional<Long> number(String name) {
    return text(name)
        .map(
            value -> {
              if (!value.matches("\\d{1,15}")) {
                throw new IllegalArgumentException(
                    name + " must be a whole number, not \"" + value + "\".");
              }
              return Long.valueOf(value);
            });
  }

  <T extends Named> Optional<T> choice(String name, T[] choices) {
    return text(name).map(value -> choose(name, value, choices));
  }

  <T extends Named> T requiredChoice(String name, T[] choices) {
    return choose(name, required(name), choices);
  }

  private static <T extends Named> T choose(String name, String value, T[] choices) {
    T found = Named.find(choices, value.toLowerCase(Locale.ROOT).replace('_', '-'));
    if (found == null) {
      throw new IllegalArgumentException(
          name
              + " must be one of "
              + Arrays.stream(choices).map(Named::wireName).toList()
              + ", not \""
              + value
              + "\".");
    }
    return found;
  }
}
