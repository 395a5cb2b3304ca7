package gopher.core.sync;

import org.jspecify.annotations.Nullable;

/** The earlier of two times, of which one may not exist yet. */
final class Earliest {
  private Earliest() {}

  static long of(@Nullable Long soFarMs, long otherMs) {
    return soFarMs == null ? otherMs : Math.min(soFarMs, otherMs);
  }
}
