package gopher.core.async;

/**
 * Work whose code a start does not wait for. The build moves all that only such work can reach into
 * a second script, and {@link Loader} runs it once that script is there.
 */
public interface Deferred {
  /** Only a {@link Loader} calls this. The build knows it by its name. */
  void runDeferred();
}
