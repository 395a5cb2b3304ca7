package gopher.core.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** {@link Json} on the JVM. */
public record JacksonJson(JsonNode node) implements Json {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  public static Json parse(String text) {
    try {
      return new JacksonJson(MAPPER.readTree(text));
    } catch (JsonProcessingException notJson) {
      return Json.absent();
    }
  }

  public static String write(Json value) {
    return MAPPER.valueToTree(plain(value)).toString();
  }

  private static Object plain(Json value) {
    return switch (value.kind()) {
      case ABSENT, NULL -> null;
      case BOOLEAN -> value.isTrue();
      case NUMBER ->
          value.number() == Math.rint(value.number())
              ? (Object) value.asLong()
              : (Object) value.number();
      case STRING -> value.text();
      case ARRAY -> value.list(JacksonJson::plain);
      case OBJECT -> {
        Map<String, Object> members = new LinkedHashMap<>();
        value.forEach((key, member) -> members.put(key, plain(member)));
        yield members;
      }
    };
  }

  @Override
  public Kind kind() {
    return switch (node.getNodeType()) {
      case NULL -> Kind.NULL;
      case BOOLEAN -> Kind.BOOLEAN;
      case NUMBER -> Kind.NUMBER;
      case STRING -> Kind.STRING;
      case ARRAY -> Kind.ARRAY;
      case OBJECT -> Kind.OBJECT;
      default -> Kind.ABSENT;
    };
  }

  @Override
  public Json get(String key) {
    return new JacksonJson(node.path(key));
  }

  @Override
  public void forEach(BiConsumer<String, Json> visitor) {
    node.forEachEntry((key, member) -> visitor.accept(key, new JacksonJson(member)));
  }

  @Override
  public List<Json> items() {
    return node.isArray() ? node.valueStream().<Json>map(JacksonJson::new).toList() : List.of();
  }

  @Override
  public String text() {
    return node.isTextual() ? node.textValue() : "";
  }

  @Override
  public double number() {
    return node.doubleValue();
  }

  @Override
  public boolean isTrue() {
    return node.booleanValue();
  }
}
