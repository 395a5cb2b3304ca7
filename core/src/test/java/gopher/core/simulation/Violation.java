package gopher.core.simulation;

/** A judge's finding. */
final class Violation extends AssertionError {
  Violation(String rule, Object evidence) {
    super(rule + ": " + evidence);
  }

  Violation(String rule, Exchange earlier, Exchange later) {
    this(rule, later + " after " + earlier);
  }
}
