package gopher.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Files and JSON without checked exceptions: in a test, any such failure just fails the test. */
final class Io {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  interface Action<T> {
    T run() throws IOException;
  }

  private Io() {}

  static <T> T unchecked(Action<T> action) {
    try {
      return action.run();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static JsonNode parse(String json) {
    return unchecked(() -> MAPPER.readTree(json));
  }

  static String json(Object value) {
    return unchecked(() -> MAPPER.writeValueAsString(value));
  }

  static String resource(String name) {
    return unchecked(
        () -> {
          try (InputStream in = Objects.requireNonNull(Io.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
          }
        });
  }

  static List<Path> list(Path folder) {
    return unchecked(
        () -> {
          try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
          }
        });
  }

  /** Best effort: a browser's last child process may still be writing. */
  static void deleteTree(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException | UncheckedIOException failure) {
      System.err.println("Could not remove " + folder + ": " + failure);
    }
  }
}
