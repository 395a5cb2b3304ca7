package gopher.browser;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** Ends the {@code fetch} that was given its signal. */
@JSClass
public final class AbortController implements JSObject {
  public AbortController() {}

  public native void abort();
}
