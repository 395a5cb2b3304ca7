package gopher.sandbox.budgets;

import gopher.core.budgets.Usage;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where each client's {@link Usage} is kept. */
interface UsageStore extends AutoCloseable {
  /** A cache that cannot change a value atomically. */
  UsageStore UNSUPPORTED =
      (key, expiresInMs, change) -> {
        throw new UnavailableException("This cache cannot count", null);
      };

  /** The counters cannot be reached. */
  final class UnavailableException extends Exception {
    private static final long serialVersionUID = 1;

    UnavailableException(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }

  /**
   * Replaces a usage in one atomic step. The change is pure, and may run more than once.
   *
   * @param expiresInMs after this long, nobody will ask for the key again
   * @return the usage that the change which took effect started from
   */
  Usage getAndUpdate(String key, long expiresInMs, UnaryOperator<Usage> change)
      throws UnavailableException;

  @Override
  default void close() {}
}
