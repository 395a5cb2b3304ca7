package gopher.sandbox.world;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A node of a post's body. Children are other nodes or plain strings. */
public final class Doc {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Map<String, Object> fields = new LinkedHashMap<>();
  private final Map<String, @Nullable Object> attributes = new LinkedHashMap<>();
  private final List<Map<String, Object>> marks = new ArrayList<>();
  private final List<MediaFile> files = new ArrayList<>();

  private Doc(String type) {
    fields.put("type", type);
  }

  public static Doc node(String type, Object... children) {
    Doc node = new Doc(type);
    List<Doc> nodes =
        Arrays.stream(children)
            .map(child -> child instanceof Doc doc ? doc : text(child.toString()))
            .toList();
    if (!nodes.isEmpty()) {
      node.fields.put("content", nodes.stream().map(child -> child.fields).toList());
    }
    nodes.forEach(child -> node.files.addAll(child.files));
    return node;
  }

  public static Doc text(String text) {
    Doc node = new Doc("text");
    node.fields.put("text", text);
    return node;
  }

  public static Doc p(Object... children) {
    return node("paragraph", children);
  }

  public static Doc heading(int level, String text) {
    return node("heading", text).with("level", level);
  }

  public static Doc bold(String text) {
    return text(text).marked("bold");
  }

  public static Doc italic(String text) {
    return text(text).marked("italic");
  }

  public static Doc link(String text, String href) {
    return text(text).marked("link", Map.of("href", href, "target", "_blank"));
  }

  public static Doc rule() {
    return node("horizontalRule").with("fallback_strategy", "ignore");
  }

  public static Doc caption(Object... children) {
    return node("caption", children).with("fallback_strategy", "fallback");
  }

  /** A {@code bulletList} or an {@code orderedList} of one-paragraph items. */
  public static Doc list(String type, Object... items) {
    return node(type, Arrays.stream(items).map(item -> node("listItem", p(item))).toArray());
  }

  public static Doc image(MediaFile file, String alt) {
    Doc node =
        media("image", file)
            .with("src", placeholder(file))
            .with("alt", alt)
            .with("caption", "")
            .with("alignment", "center")
            .with("node_type", "block")
            .with("link", null)
            .with("width", null)
            .with("height", null);
    if (file.content() instanceof MediaFile.Picture picture) {
      node.with("media_width", picture.width()).with("media_height", picture.height());
    }
    return node;
  }

  /** A node that refers to a file, which thereby becomes one of the post's. */
  public static Doc media(String type, MediaFile file) {
    Doc node = node(type).with("media_id", file.id());
    node.files.add(file);
    return node;
  }

  /** Stands for the file's URL, which is signed afresh for each answer. */
  public static String placeholder(MediaFile file) {
    return "sandbox-media:" + file.id();
  }

  public Doc with(String attribute, @Nullable Object value) {
    attributes.put(attribute, value);
    fields.put("attrs", attributes);
    return this;
  }

  public Doc marked(String type) {
    return marked(type, Map.of());
  }

  public Doc marked(String type, Map<String, String> markAttributes) {
    Map<String, Object> mark = new TreeMap<>(Map.of("type", type));
    if (!markAttributes.isEmpty()) {
      mark.put("attrs", new TreeMap<>(markAttributes));
    }
    marks.add(mark);
    fields.put("marks", marks);
    return this;
  }

  public String toJson() {
    try {
      return JSON.writeValueAsString(fields);
    } catch (JsonProcessingException notJson) {
      throw new UncheckedIOException(notJson);
    }
  }

  List<MediaFile> files() {
    return files;
  }
}
