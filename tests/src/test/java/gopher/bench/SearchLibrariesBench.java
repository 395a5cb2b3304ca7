package gopher.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gopher.data.GeneratedLibrary;
import gopher.harness.Browser;
import gopher.harness.BrowserKind;
import gopher.harness.Page;
import gopher.harness.Project;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * MiniSearch and FlexSearch on the library that {@link DataBench} left in the browser. They are
 * timed to a list of ids, with their script already loaded, where Gopher is timed to its rows.
 */
public final class SearchLibrariesBench {
  private static final int SAMPLES = 5;

  /** Neither is on Maven Central. */
  private static final List<String> PACKAGES = List.of("minisearch@7.2.0", "flexsearch@0.8.212");

  private static final List<String> SCRIPTS =
      List.of("minisearch/dist/umd/index.js", "flexsearch/dist/flexsearch.bundle.min.js");

  /** They are defined in search-libraries.js. */
  private static final List<String> SETUPS =
      List.of(
          "MiniSearch",
          "FlexSearch in memory, whole words",
          "FlexSearch in IndexedDB, whole words",
          "FlexSearch in IndexedDB, prefixes");

  private SearchLibrariesBench() {}

  /** Gopher's own searches are measured first, in the same browser, on 5,000 posts. */
  static List<Row> run(BrowserKind kind, long seed) throws IOException, InterruptedException {
    GeneratedLibrary library = GeneratedLibrary.ofChapters(seed, 5_000);
    try (Sandbox sandbox = Sandbox.start(World.empty());
        Browser browser = new Browser(kind, sandbox, Browser.Display.HEADLESS)) {
      List<Row> rows = new ArrayList<>(DataBench.run(browser, library));
      rows.removeIf(
          row -> !row.name().startsWith("First search") && !row.name().startsWith("Index"));
      rows.addAll(run(browser, library));
      return rows;
    }
  }

  static List<Row> run(Browser browser, GeneratedLibrary library)
      throws IOException, InterruptedException {
    Path modules = install();
    Page page = browser.openMessenger();
    List<Row> rows = new ArrayList<>();
    for (String setup : SETUPS) {
      load(page, modules);
      JsonNode built =
          PageScript.await(
              page, "timeBuild('%s', '%s')".formatted(setup, GeneratedLibrary.ACCOUNT_ID));
      rows.add(
          DataBench.row(
              browser,
              library,
              setup + ": index every post",
              built.path("ms").asDouble() / 1000,
              "s"));
      Timings first = new Timings();
      for (int sample = 0; sample < SAMPLES; sample++) {
        load(page, modules);
        first.add(
            PageScript.await(
                    page,
                    "timeFirstSearch('%s', '%s')".formatted(setup, DataBench.firstWord(sample)))
                .asDouble());
      }
      rows.add(DataBench.row(browser, library, setup + ": first search", first.median(), "ms"));
      JsonNode edited =
          PageScript.await(
              page, "timeEdit('%s', '%s')".formatted(setup, GeneratedLibrary.ACCOUNT_ID));
      rows.add(
          DataBench.row(
              browser,
              library,
              setup + ": save one edited post",
              edited.path("ms").asDouble() / 1000,
              "s"));
    }
    page.close();
    return rows;
  }

  private static void load(Page page, Path modules) throws IOException {
    page.reload();
    for (String script : SCRIPTS) {
      PageScript.run(page, Files.readString(modules.resolve(script)));
    }
    PageScript.load(page, "search-libraries.js");
  }

  private static Path install() throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Project.root().resolve("tests/target/search-libraries"));
    List<String> command =
        new ArrayList<>(
            List.of(
                "npm", "install", "--silent", "--ignore-scripts", "--prefix", folder.toString()));
    command.addAll(PACKAGES);
    Process npm =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("npm.log").toFile())
            .start();
    assertThat(npm.waitFor()).as("%s; see npm.log in %s", command, folder).isZero();
    return folder.resolve("node_modules");
  }
}
