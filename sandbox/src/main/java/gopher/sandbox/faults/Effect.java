package gopher.sandbox.faults;

import gopher.sandbox.http.WebHandler;
import gopher.sandbox.http.WebRequest;
import gopher.sandbox.http.WebResponse;

/** What a fault does: it answers in place of the server, or alters the request or the answer. */
@FunctionalInterface
interface Effect {
  WebResponse apply(Call call);

  /** A request on its way to {@code next}, and the value of the switch that caught it. */
  record Call(WebRequest request, String value, long nowMs, WebHandler next) {
    WebResponse proceed() {
      return next.handle(request);
    }

    long number() {
      return Long.parseLong(value);
    }
  }
}
