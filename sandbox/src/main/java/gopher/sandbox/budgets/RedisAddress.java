package gopher.sandbox.budgets;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Redis that {@code [cache] HOST} names. Pool settings in it are ignored. */
record RedisAddress(
    String host, int port, int database, @Nullable String user, @Nullable String password) {
  private static final int USUAL_PORT = 6379;

  /**
   * Reads {@code redis://user:password@host:port/0?options}, a bare {@code host:port}, or the older
   * {@code network=tcp,addr=host:port,password=secret,db=0}.
   */
  static RedisAddress of(Section cache) {
    String text = cache.text("HOST", "");
    Map<String, String> older = new HashMap<>();
    for (String pair : text.contains("://") ? new String[0] : text.split(",", -1)) {
      String[] parts = pair.split("=", 2);
      older.put(parts.length == 2 ? parts[0].strip() : "addr", parts[parts.length - 1].strip());
    }
    String url =
        older.isEmpty()
            ? text
            : "redis://"
                + older.getOrDefault("addr", "").replaceFirst("^:", "127.0.0.1:")
                + "/"
                + older.getOrDefault("db", "0");
    URI uri =
        parse(url)
            .orElseThrow(
                () ->
                    cache.invalid(
                        "HOST",
                        text.replaceAll("(?<=://).*@|(?<=password=)[^,&]*", "…"),
                        "like redis://127.0.0.1:6379/0"));
    String[] login = Objects.requireNonNullElse(uri.getUserInfo(), "").split(":", 2);
    return new RedisAddress(
        uri.getHost(),
        uri.getPort() < 0 ? USUAL_PORT : uri.getPort(),
        uri.getPath().length() < 2 ? 0 : Integer.parseInt(uri.getPath().substring(1)),
        login.length == 2 && !login[0].isEmpty() ? login[0] : null,
        Stream.of(login[login.length - 1], older.getOrDefault("password", ""))
            .filter(secret -> !secret.isEmpty())
            .findFirst()
            .orElse(null));
  }

  private static Optional<URI> parse(String url) {
    try {
      return Optional.of(new URI(url))
          .filter(
              uri ->
                  "redis".equalsIgnoreCase(uri.getScheme())
                      && uri.getHost() != null
                      && uri.getPort() <= 65_535
                      && uri.getPath().matches("(/\\d{0,5})?"));
    } catch (URISyntaxException malformed) {
      return Optional.empty();
    }
  }

  UsageStore open() {
    return new RedisStore(this);
  }
}
