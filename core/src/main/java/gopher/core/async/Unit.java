package gopher.core.async;

/** The result of work that has nothing to return. */
public enum Unit {
  UNIT
}
