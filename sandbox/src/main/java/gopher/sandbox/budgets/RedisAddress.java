package gopher.sandbox.budgets;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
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
    boolean isUrl = text.contains("://");
    Map<String, String> options =
        options(isUrl ? text.replaceFirst("^[^?]*\\??", "") : text, isUrl ? "&" : ",");
    String url =
        isUrl
            ? text
            : "redis://" + options.getOrDefault("addr", "").replaceFirst("^:", "127.0.0.1:");
    String withoutSecrets = text.replaceAll("(?<=://).*@|(?<=password=)[^,&]*", "...");
    Supplier<IllegalArgumentException> invalid =
        () -> cache.invalid("HOST", withoutSecrets, "like redis://127.0.0.1:6379/0");
    URI uri = parse(url).orElseThrow(invalid);
    String database =
        uri.getPath().length() > 1 ? uri.getPath().substring(1) : options.getOrDefault("db", "0");
    if (!database.matches("\\d{1,5}") || !options.getOrDefault("network", "tcp").equals("tcp")) {
      throw invalid.get();
    }
    String[] login = Objects.requireNonNullElse(uri.getUserInfo(), "").split(":", 2);
    return new RedisAddress(
        uri.getHost(),
        uri.getPort() < 0 ? USUAL_PORT : uri.getPort(),
        Integer.parseInt(database),
        firstGiven(login.length == 2 ? login[0] : "", options.getOrDefault("username", "")),
        firstGiven(login[login.length - 1], options.getOrDefault("password", "")));
  }

  /** An item without a name is the address. */
  private static Map<String, String> options(String text, String separator) {
    Map<String, String> options = new HashMap<>();
    for (String pair : text.split(separator, -1)) {
      String[] parts = pair.split("=", 2);
      options.putIfAbsent(
          parts.length == 2 ? parts[0].strip() : "addr", parts[parts.length - 1].strip());
    }
    return options;
  }

  private static @Nullable String firstGiven(String... values) {
    return Arrays.stream(values).filter(value -> !value.isEmpty()).findFirst().orElse(null);
  }

  private static Optional<URI> parse(String url) {
    try {
      return Optional.of(new URI(url))
          .filter(
              uri ->
                  "redis".equalsIgnoreCase(uri.getScheme())
                      && uri.getHost() != null
                      && uri.getPort() <= 65_535);
    } catch (URISyntaxException malformed) {
      return Optional.empty();
    }
  }

  /** Leaves the password out. */
  @Override
  public String toString() {
    return "redis://" + host + ":" + port + "/" + database;
  }
}
