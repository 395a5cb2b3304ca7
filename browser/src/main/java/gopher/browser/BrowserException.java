package gopher.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** An error that a browser API reported. */
public final class BrowserException extends RuntimeException {
  private final String name;

  public BrowserException(JSObject error) {
    super(describe(error));
    this.name = nameOf(error);
  }

  /** The error's name, such as {@code QuotaExceededError}. */
  public String name() {
    return name;
  }

  @JSBody(params = "error", script = "return String(error);")
  private static native String describe(JSObject error);

  @JSBody(params = "error", script = "return String(error && error.name);")
  private static native String nameOf(JSObject error);
}
