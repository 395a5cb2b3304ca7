package gopher.sandbox.media;

import static java.nio.charset.StandardCharsets.US_ASCII;

import gopher.sandbox.http.WebRequest;
import gopher.sandbox.http.WebResponse;
import gopher.sandbox.world.MediaFile;
import gopher.sandbox.world.Prose;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Answers for {@code *.patreonusercontent.com}. */
public final class MediaHost {
  private MediaHost() {}

  public static WebResponse answer(WebRequest request, long nowMs) {
    return MediaUrls.read(request, nowMs)
        .map(
            wanted ->
                WebResponse.of(
                    200, wanted.file().mimeType(), bytes(wanted.file(), wanted.maxWidth())))
        .orElseGet(MediaHost::expired);
  }

  public static WebResponse expired() {
    return WebResponse.text(403, "This link has expired or its signature is wrong.");
  }

  /** Known without making the file, except for pictures and video. */
  public static @Nullable Integer sizeBytes(MediaFile file) {
    if (file.content() instanceof MediaFile.Audio audio) {
      return Tunes.sizeBytes(audio.seconds());
    }
    return file.content() instanceof MediaFile.Text text ? text.bytes() : null;
  }

  private static byte[] bytes(MediaFile file, int maxWidth) {
    if (file.content() instanceof MediaFile.Picture picture) {
      return Painter.jpeg(picture, file.number(), maxWidth);
    } else if (file.content() instanceof MediaFile.Audio audio) {
      return Tunes.wav(file.number(), audio.seconds());
    }
    int size = Objects.requireNonNull(sizeBytes(file));
    return Arrays.copyOf(
        String.join("\n\n", Prose.paragraphs(file.number(), size)).getBytes(US_ASCII), size);
  }
}
