package gopher.browser;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A JavaScript function of one argument. */
@JSFunctor
public interface JsCallback extends JSObject {
  void call(JSObject argument);
}
