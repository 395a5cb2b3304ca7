package gopher.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.adobe.epubcheck.api.EpubCheck;
import com.adobe.epubcheck.util.WriterReportImpl;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Judges and opens EPUB files. */
final class Epubs {
  private Epubs() {}

  /** Not even a warning may come from EPUBCheck. */
  static synchronized void assertValid(Path book) {
    StringWriter report = new StringWriter();
    int problems =
        new EpubCheck(
                book.toFile(),
                new WriterReportImpl(new PrintWriter(report, true), "", /* quiet= */ true))
            .doValidate();
    assertThat(problems).as(report.toString()).isZero();
  }

  /** The text of each file in the book, by its name. */
  static Map<String, String> files(Path book) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    try (ZipFile zip = new ZipFile(book.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        files.put(
            entry.getName(),
            new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return files;
  }
}
