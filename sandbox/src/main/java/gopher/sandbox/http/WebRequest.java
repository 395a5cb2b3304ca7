package gopher.sandbox.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * An HTTP request, with or without a socket behind it.
 *
 * @param query the decoded query, in the order in which it was sent
 * @param headers keyed by lower-case name
 * @param address the IP address of the peer
 */
public record WebRequest(
    String method,
    String host,
    String path,
    Map<String, String> query,
    Map<String, String> headers,
    String body,
    String address) {

  /** A GET from loopback. Brackets in the query may be bare or percent-encoded. */
  public static WebRequest get(String url) {
    int mark = url.indexOf('?');
    URI uri = URI.create(mark < 0 ? url : url.substring(0, mark));
    return new WebRequest(
        "GET",
        Objects.requireNonNullElse(uri.getHost(), "www.patreon.com"),
        uri.getRawPath(),
        decode(mark < 0 ? "" : url.substring(mark + 1)),
        Map.of(),
        "",
        "127.0.0.1");
  }

  public static WebRequest post(String url, String body) {
    WebRequest get = get(url);
    return new WebRequest("POST", get.host, get.path, get.query, get.headers, body, get.address);
  }

  public WebRequest signedInAs(String account) {
    return withHeader("Cookie", "session_id=" + account);
  }

  public WebRequest withHeader(String name, String value) {
    Map<String, String> next = new HashMap<>(headers);
    next.put(name.toLowerCase(Locale.ROOT), value);
    return new WebRequest(method, host, path, query, next, body, address);
  }

  public WebRequest withParameter(String name, String value) {
    Map<String, String> next = new LinkedHashMap<>(query);
    next.put(name, value);
    return new WebRequest(method, host, path, next, headers, body, address);
  }

  public WebRequest withoutParameter(String name) {
    Map<String, String> next = new LinkedHashMap<>(query);
    next.remove(name);
    return new WebRequest(method, host, path, next, headers, body, address);
  }

  public WebRequest from(String peer) {
    return new WebRequest(method, host, path, query, headers, body, peer);
  }

  /** The header's value, or empty text. */
  public String header(String name) {
    return headers.getOrDefault(name.toLowerCase(Locale.ROOT), "");
  }

  /** The query parameter's value, or empty text. */
  public String parameter(String name) {
    return query.getOrDefault(name, "");
  }

  public Optional<String> cookie(String name) {
    return Arrays.stream(header("Cookie").split(";", -1))
        .map(String::strip)
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> pair.substring(name.length() + 1))
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  /** The path and the encoded query. */
  public String target() {
    return query.isEmpty()
        ? path
        : path
            + "?"
            + query.entrySet().stream()
                .map(
                    pair ->
                        URLEncoder.encode(pair.getKey(), UTF_8)
                            + "="
                            + URLEncoder.encode(pair.getValue(), UTF_8))
                .collect(joining("&"));
  }

  /** Reads a query string or a form's body. */
  public static Map<String, String> decode(String form) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (String pair : form.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      if (!pair.isEmpty()) {
        fields.put(
            URLDecoder.decode(parts[0], UTF_8),
            parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "");
      }
    }
    return fields;
  }
}
