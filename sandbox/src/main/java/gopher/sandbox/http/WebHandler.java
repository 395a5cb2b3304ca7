package gopher.sandbox.http;

/** Anything that answers requests. It never sleeps. */
@FunctionalInterface
public interface WebHandler {
  WebResponse handle(WebRequest request);
}
