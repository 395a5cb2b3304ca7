package gopher.harness;

import org.jspecify.annotations.Nullable;

/** A way to name elements. */
sealed interface Query {
  /** By CSS selector. */
  record Css(String selector) implements Query {}

  /** By ARIA role and, if given, the whole accessible name. */
  record Role(String role, @Nullable String name) implements Query {}
}
