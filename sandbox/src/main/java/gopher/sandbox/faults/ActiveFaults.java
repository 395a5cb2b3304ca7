package gopher.sandbox.faults;

import gopher.sandbox.http.WebHandler;
import java.util.List;

/** The switches that caught one request. */
public record ActiveFaults(List<FaultSwitch> switches) {
  public List<Fault> faults() {
    return switches.stream().map(FaultSwitch::fault).toList();
  }

  public boolean has(Fault fault) {
    return !values(fault).isEmpty();
  }

  public List<String> values(Fault fault) {
    return switches.isEmpty()
        ? List.of()
        : switches.stream().filter(each -> each.fault() == fault).map(FaultSwitch::value).toList();
  }

  public List<Long> numbers(Fault fault) {
    return values(fault).stream().map(Long::valueOf).toList();
  }

  /** Wraps a healthy handler in the faults' effects, the first switch outermost. */
  public WebHandler around(WebHandler healthy, long nowMs) {
    WebHandler handler = healthy;
    for (int i = switches.size() - 1; i >= 0; i--) {
      FaultSwitch each = switches.get(i);
      WebHandler next = handler;
      handler =
          request ->
              each.fault().effect().apply(new Effect.Call(request, each.value(), nowMs, next));
    }
    return handler;
  }
}
