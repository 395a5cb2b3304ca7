package gopher.core.epub;

import gopher.core.json.Named;
import org.jspecify.annotations.Nullable;

/** The picture formats that every EPUB reader must show. */
enum PictureFormat implements Named {
  JPEG(0, "\u00ff\u00d8\u00ff"),
  PNG(0, "\u0089PNG"),
  GIF(0, "GIF8"),
  WEBP(8, "WEBP");

  private final int offset;
  private final String signature;

  PictureFormat(int offset, String signature) {
    this.offset = offset;
    this.signature = signature;
  }

  /** Goes by the bytes, since EPUB forbids a picture that is not of its declared type. */
  static @Nullable PictureFormat of(byte[] bytes) {
    for (PictureFormat format : values()) {
      boolean matches = bytes.length > format.offset + format.signature.length();
      for (int i = 0; matches && i < format.signature.length(); i++) {
        matches = (bytes[format.offset + i] & 0xFF) == format.signature.charAt(i);
      }
      if (matches) {
        return format;
      }
    }
    return null;
  }
}
