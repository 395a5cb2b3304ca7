package gopher.bench;

import gopher.core.simulation.Simulation;
import gopher.harness.BrowserKind;
import gopher.sync.RequestCounts;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** {@code ./gopher bench [PART...]}: runs the benchmarks, or some of them, and prints one table. */
public final class Bench {
  private interface Part {
    List<Row> run() throws Exception;
  }

  private interface BrowserPart {
    List<Row> run(BrowserKind kind) throws Exception;
  }

  private Bench() {}

  public static void main(String[] arguments) throws Exception {
    long seed = Long.getLong("gopher.seed", new Random().nextInt(1_000_000));
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("requests", () -> requestCounts(seed));
    parts.put("simulation", Bench::simulation);
    parts.put("worker", inEachBrowser(WorkerBench::run));
    parts.put("refresh", inEachBrowser(kind -> RefreshBench.run(kind, seed)));

    parts.put("data", inEachBrowser(kind -> DataBench.run(kind, seed)));
    parts.put("search-libraries", inEachBrowser(kind -> SearchLibrariesBench.run(kind, seed)));
    List<String> chosen = arguments.length == 0 ? List.copyOf(parts.keySet()) : List.of(arguments);
    if (!parts.keySet().containsAll(chosen)) {
      System.err.println("gopher: the benchmarks are " + String.join(", ", parts.keySet()));
      System.exit(2);
    }
    List<Row> rows = new ArrayList<>();
    for (String name : chosen) {
      System.err.println("gopher: measuring " + name);
      rows.addAll(parts.get(name).run());
    }
    print(rows, seed);
    System.exit(0);
  }

  private static Part inEachBrowser(BrowserPart part) {
    return () -> {
      List<Row> rows = new ArrayList<>();
      for (BrowserKind kind : BrowserKind.chosen()) {
        rows.addAll(part.run(kind));
      }
      return rows;
    };
  }

  private static List<Row> requestCounts(long seed) {
    return List.of(
        new Row("Refresh, 25 memberships", "", "", RequestCounts.refresh(seed), "requests"),
        new Row("Catalogue of 2,000 posts", "", "", RequestCounts.catalogue(seed), "requests"),
        new Row("Quiet day, 25 memberships", "", "", RequestCounts.quietDay(seed), "requests"));
  }

  private static List<Row> simulation() {
    Simulation.Totals totals = Simulation.run(100_000);
    if (!totals.violations().isEmpty()) {
      throw new AssertionError(
          totals.violations().size() + " runs broke a limit. " + totals.violations().get(0));
    }
    return List.of(
        new Row("Simulated runs with no violation", "", "", (double) totals.runs(), "runs"),
        new Row("Simulated worker kills", "", "", (double) totals.kills(), "kills"),
        new Row("Most in any 5 minutes", "", "", totals.mostInFiveMinutes(), "requests"),
        new Row("Smallest gap", "", "", (double) totals.smallestGapMs(), "ms"));
  }

  private static void print(List<Row> rows, long seed) {
    System.out.printf(
        "Seed %d, %s, %d cores%n%n",
        seed, System.getProperty("os.arch"), Runtime.getRuntime().availableProcessors());
    for (Row row : rows) {
      String value =
          new DecimalFormat(
                  row.value() < 10 ? "0.##" : row.value() < 100 ? "0.#" : "#,##0",
                  DecimalFormatSymbols.getInstance(Locale.ROOT))
              .format(row.value());
      System.out.printf(
          "%-52s %-9s %-7s %9s %s%n", row.name(), row.browser(), row.library(), value, row.unit());
    }
  }
}
