package gopher.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gopher.core.fakes.JdkBytes;
import gopher.core.fakes.RepeatedBytes;
import gopher.core.fakes.SampleSeries;
import gopher.core.json.Json;
import gopher.data.StoragePage;
import gopher.harness.BrowserKind;
import gopher.harness.Page;
import gopher.harness.Wait;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Restores an archive and exports it again, beside the browser saving one file of that size. */
final class ArchiveBench {
  /** Posts take their pictures from {@code files} in turn, so that many entries restore quickly. */
  record Shape(String name, int posts, int filesAPost, int files, long fileBytes, int exports) {}

  static final List<Shape> USUAL =
      List.of(
          new Shape("200 pictures of 2.5 MB", 100, 2, 200, 2_500_000, 5),
          new Shape("65,000 pictures of 2 kB", 1_300, 50, 1_000, 2_000, 1));

  static final List<Shape> LARGE =
      List.of(new Shape("2 files of 2.2 GB", 2, 1, 1, 2_200_000_000L, 1));

  private ArchiveBench() {}

  static void run(BrowserKind kind, List<Shape> shapes, long seed, Consumer<Row> table)
      throws Exception {
    for (Shape shape : shapes) {
      try (Workbench bench = new Workbench(kind, shape.posts(), table)) {
        bench.restore(write(shape, new Random(seed)), shape.name() + ": restore");
        compare(bench, shape);
      }
    }
  }

  private static void compare(Workbench bench, Shape shape) throws Exception {
    Timings exports = new Timings();
    Timings plainSaves = new Timings();
    Timings speeds = new Timings();
    for (int turn = 0; turn < shape.exports(); turn++) {
      Path zip = export(bench);
      double exportMs = msUntilWritten(zip, bench.panel().evaluate("startMs").asLong());
      JsonNode heapBytes = PageScript.await(bench.panel(), "job").path("peakHeapBytes");
      if (turn == 0) {
        bench.addHeap(shape.name() + ": export, peak heap", heapBytes);
        assertSound(zip, shape.posts() * (1 + shape.filesAPost()) + 3);
      }
      long bytes = Files.size(zip);
      Files.delete(zip);
      double plainMs = savePlainFile(bench, bytes);
      exports.add(exportMs);
      plainSaves.add(plainMs);
      speeds.add(plainMs / exportMs);
    }
    bench.add(shape.name() + ": export, until it is on disk", exports.median() / 1000, "s");
    bench.add(shape.name() + ": one stored file of that size", plainSaves.median() / 1000, "s");
    bench.add(shape.name() + ": the export's speed beside it", speeds.median(), "times");
  }

  private static Path export(Workbench bench) {
    Page panel = bench.panelWithEmptyHeap("data.js");
    StoragePage.openCreator(panel, SampleSeries.CREATOR.name());
    panel.button("Menu").click();
    PageScript.run(panel, "window.job = timeJob(); onclick = () => window.startMs ??= Date.now();");
    panel.button("Export archive").click();
    return awaitDownload(bench, ".zip");
  }

  private static double savePlainFile(Workbench bench, long bytes) throws IOException {
    Page panel = bench.freshPanel("data.js");
    long startMs = PageScript.await(panel, "saveStoredFile(" + bytes + ")").asLong();
    Path plain = awaitDownload(bench, ".bin");
    double ms = msUntilWritten(plain, startMs);
    Files.delete(plain);
    return ms;
  }

  private static double msUntilWritten(Path file, long startMs) throws IOException {
    return (double) (Files.getLastModifiedTime(file).toMillis() - startMs);
  }

  private static Path awaitDownload(Workbench bench, String extension) {
    Path folder = bench.browser().downloads();
    List<Path> found = new ArrayList<>();
    Wait.until(
        "a download",
        PageScript.PATIENCE,
        () -> {
          found.clear();
          Stream.of(folder.toFile().listFiles()).forEach(file -> found.add(file.toPath()));
          return found.size() == 1
              && found.get(0).toString().endsWith(extension)
              && found.get(0).toFile().length() > 0;
        });
    return found.get(0);
  }

  /** By the JDK's reader, which does not check a file's CRC itself. */
  private static void assertSound(Path archive, int files) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      assertThat(zip.size()).isEqualTo(files);
      for (ZipEntry entry : zip.stream().toList()) {
        try (CheckedInputStream in =
            new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
          assertThat(in.transferTo(OutputStream.nullOutputStream())).isEqualTo(entry.getSize());
          assertThat(in.getChecksum().getValue()).isEqualTo(entry.getCrc());
        }
      }
    }
  }

  private static Path write(Shape shape, Random random) throws IOException {
    byte[] noise = new byte[1_000_003];
    random.nextBytes(noise);
    SampleSeries sample = new SampleSeries();
    List<String> links = new ArrayList<>();
    while (links.size() < shape.files()) {
      links.add(sample.kept("page", "image/png", new RepeatedBytes(noise, shape.fileBytes())));
    }
    for (int post = 0; post < shape.posts(); post++) {
      int first = post * shape.filesAPost() % shape.files();
      List<String> pictures = links.subList(first, first + shape.filesAPost());
      sample.add("Issue " + post, Json.object().put("images", SampleSeries.media(pictures)));
    }
    Path file = Files.createTempFile("gopher-bench-", ".zip");
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      JdkBytes.copy(sample.archive(), out);
    }
    return file;
  }
}
