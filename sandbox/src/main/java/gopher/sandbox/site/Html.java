package gopher.sandbox.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import gopher.sandbox.http.WebResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The frame that every page of the sandbox shares. No page has a script. */
public final class Html {
  private static final String STYLE = resource("sandbox.css");

  private Html() {}

  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  public static WebResponse page(int status, String title, String markup) {
    return bare(
        status,
        title,
        """
        <header><a class="brand" href="/">Practice Patreon</a>
        <span class="quiet">Gopher's sandbox. Every creator here is invented.</span>
        <a href="/sandbox">Controls</a></header><main>"""
            + markup
            + "</main>");
  }

  /** A page without the header, for a frame. */
  public static WebResponse bare(int status, String title, String markup) {
    return WebResponse.html(
            status,
            """
        <!DOCTYPE html><html lang="en"><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <link rel="icon" href="data:,"><title>%s</title><style>%s</style>%s</html>
        """
                .formatted(escape(title), STYLE, markup))
        .withHeader("Cache-Control", "no-store");
  }

  public static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
