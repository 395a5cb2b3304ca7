package gopher.bench;

/** One line of the benchmarks' table. Empty text marks a column that does not apply. */
public record Row(String name, String browser, String library, double value, String unit) {}
