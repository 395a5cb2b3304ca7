package gopher.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gopher.data.GeneratedLibrary;
import gopher.data.StoragePage;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.Page;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Restore, indexing, search, backup and EPUB export, on one generated library. */
public final class DataBench {
  private static final List<Integer> SIZES = List.of(200, 5_000, 50_000);
  private static final int SAMPLES = 7;

  private final Browser browser;
  private final GeneratedLibrary library;
  private final Page panel;
  private final List<Row> rows = new ArrayList<>();

  private DataBench(Browser browser, GeneratedLibrary library) {
    this.browser = browser;
    this.library = library;
    this.panel = browser.openPanel();
  }

  static List<Row> run(BrowserKind kind, long seed) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int posts : SIZES) {
      try (Sandbox sandbox = Sandbox.start(World.empty());
          Browser browser = new Browser(kind, sandbox, Browser.Display.HEADLESS)) {
        rows.addAll(run(browser, GeneratedLibrary.ofChapters(seed, posts)));
      }
    }
    return rows;
  }

  /** Takes a fresh browser, and leaves it with the library indexed and no panel open. */
  static List<Row> run(Browser browser, GeneratedLibrary library) throws IOException {
    DataBench bench = new DataBench(browser, library);
    bench.restoreAndIndex();
    bench.search();
    bench.export();
    bench.panel.close();
    return bench.rows;
  }

  /** The word of a sample's first search. About one post in eight holds it. */
  static String firstWord(int sample) {
    return GeneratedLibrary.word(1_500 + sample);
  }

  private void restoreAndIndex() throws IOException {
    Path file = library.write(Files.createTempFile("gopher-bench-", ".jsonl.gz"));
    PageScript.load(panel, "data.js");
    StoragePage.open(panel);
    PageScript.run(panel, "window.job = timeJob();");
    assertThat(StoragePage.restore(panel, file)).startsWith("Restored");
    Files.delete(file);
    addJob("Restore", PageScript.await(panel, "job"));
    addJob(
        "Index every post",
        PageScript.await(panel, "timeIndexing('" + GeneratedLibrary.ACCOUNT_ID + "')"));
    add(
        "Disk, with the index",
        panel.evaluate("(await navigator.storage.estimate()).usage").asDouble() / 1e6,
        "MB");
  }

  private void search() throws IOException {
    Timings opening = new Timings();
    Timings typing = new Timings();
    for (int sample = 0; sample < SAMPLES; sample++) {
      opening.add(inFreshPanel("timeOpenAndSearch('" + firstWord(sample) + "')"));
      typing.add(inFreshPanel("timeSearchAfterPause('" + firstWord(sample) + "')"));
    }
    add("First search, from opening the search view", opening.median(), "ms");
    add("First search, from typing", typing.median(), "ms");
    later("a rare word", sample -> GeneratedLibrary.word(30_000 + sample));
    later(
        "two common words",
        sample -> GeneratedLibrary.word(20 + sample) + " " + GeneratedLibrary.word(100 + sample));
    later("one letter", sample -> "tsnrhld".substring(sample, sample + 1));
    later(
        "a phrase",
        sample ->
            '"'
                + GeneratedLibrary.word(30 + sample)
                + " "
                + GeneratedLibrary.word(200 + sample)
                + '"');
    later(
        "a phrase of the commonest words",
        sample -> '"' + GeneratedLibrary.word(1) + " " + GeneratedLibrary.word(2 + sample) + '"');
    if (browser.kind() == BrowserKind.CHROMIUM) {
      add(
          "Panel heap after searching",
          panel.evaluate("performance.memory.usedJSHeapSize").asDouble() / 1e6,
          "MB");
    }
  }

  private double inFreshPanel(String measurement) throws IOException {
    panel.reload();
    panel.css(".post").waitFor();
    PageScript.load(panel, "data.js");
    return panel.evaluate(measurement).asDouble();
  }

  private void later(String kind, Function<Integer, String> query) {
    Timings samples = new Timings();
    for (int sample = 0; sample < SAMPLES; sample++) {
      samples.add(panel.evaluate("timeSearch('" + query.apply(sample) + "')").asDouble());
    }
    add("Later search, " + kind, samples.median(), "ms");
  }

  private void export() throws IOException {
    StoragePage.open(panel);
    PageScript.run(panel, "window.job = timeJob();");
    Path backup = StoragePage.backUp(browser, panel);
    addJob("Back up", PageScript.await(panel, "job"));
    add("Backup file", Files.size(backup) / 1e6, "MB");
    Files.delete(backup);

    panel.reload();
    PageScript.load(panel, "data.js");
    StoragePage.openSeries(panel, "Author 1");
    PageScript.run(panel, "window.job = timeJob();");
    panel.button("Export EPUB").click();
    assertThat(StoragePage.outcome(panel)).startsWith("Saved");
    addJob("EPUB of an eighth of the posts", PageScript.await(panel, "job"));
  }

  private void addJob(String name, JsonNode timing) {
    add(name, timing.path("ms").asDouble() / 1000, "s");
    add(name + ", longest stall", timing.path("longestStallMs").asDouble(), "ms");
    if (browser.kind() == BrowserKind.CHROMIUM) {
      add(name + ", peak panel heap", timing.path("peakHeapBytes").asDouble() / 1e6, "MB");
    }
  }

  private void add(String name, double value, String unit) {
    rows.add(row(browser, library, name, value, unit));
  }

  static Row row(
      Browser browser, GeneratedLibrary library, String name, double value, String unit) {
    return new Row(
        name,
        browser.kind().toString(),
        String.format(Locale.ROOT, "%,d", library.posts()),
        value,
        unit);
  }
}
