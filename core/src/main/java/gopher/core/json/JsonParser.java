package gopher.core.json;

/** The platform's parser: {@code JSON.parse} in a browser, Jackson on the JVM. */
public interface JsonParser {
  /** Returns {@link Json#absent} if the text is not JSON. */
  Json parse(String text);
}
