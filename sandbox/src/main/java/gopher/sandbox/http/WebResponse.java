package gopher.sandbox.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * An HTTP answer, and how the network is to deliver it. Only a socket sleeps through {@code
 * delayMs}; a caller without one moves its own clock.
 *
 * @param headers keyed without regard to case
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies are large, and nothing compares or changes them.
public record WebResponse(
    int status, Map<String, String> headers, byte[] body, long delayMs, Delivery delivery) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final DateTimeFormatter HTTP_DATE =
      DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
          .withZone(ZoneOffset.UTC);

  /** What reaches the client. */
  public enum Delivery {
    WHOLE,
    /** The headers and half of the body, and then the connection closes. */
    CUT_SHORT,
    /** The connection closes before the first byte. */
    NOTHING,
    /** The body, and then spaces until the client leaves. */
    ENDLESS
  }

  public static WebResponse empty(int status) {
    return new WebResponse(status, Map.of(), new byte[0], 0, Delivery.WHOLE);
  }

  public static WebResponse of(int status, String contentType, byte[] body) {
    return empty(status).withHeader("Content-Type", contentType).withBody(body);
  }

  public static WebResponse text(int status, String text) {
    return of(status, "text/plain; charset=utf-8", text.getBytes(UTF_8));
  }

  public static WebResponse html(int status, String html) {
    return of(status, "text/html; charset=utf-8", html.getBytes(UTF_8));
  }

  public static WebResponse json(int status, Object value) {
    return empty(status).withHeader("Content-Type", "application/json").withJson(value);
  }

  public static WebResponse redirect(int status, String location) {
    return empty(status).withHeader("Location", location);
  }

  public static String httpDate(long epochMs) {
    return HTTP_DATE.format(Instant.ofEpochMilli(epochMs));
  }

  public WebResponse withHeader(String name, Object value) {
    Map<String, String> next = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    next.putAll(headers);
    next.put(name, value.toString());
    return new WebResponse(status, next, body, delayMs, delivery);
  }

  public WebResponse withBody(byte[] bytes) {
    return new WebResponse(status, headers, bytes, delayMs, delivery);
  }

  public WebResponse withJson(Object value) {
    try {
      return withBody(JSON.writeValueAsBytes(value));
    } catch (JsonProcessingException notJson) {
      throw new UncheckedIOException(notJson);
    }
  }

  public WebResponse delayedBy(long extraMs) {
    return new WebResponse(status, headers, body, delayMs + extraMs, delivery);
  }

  public WebResponse delivered(Delivery how) {
    return new WebResponse(status, headers, body, delayMs, how);
  }

  /** The header's value, or empty text. */
  public String header(String name) {
    return headers.getOrDefault(name, "");
  }

  public String bodyText() {
    return new String(body, UTF_8);
  }

  public JsonNode bodyJson() {
    try {
      return JSON.readTree(body);
    } catch (IOException notJson) {
      throw new UncheckedIOException(notJson);
    }
  }
}
