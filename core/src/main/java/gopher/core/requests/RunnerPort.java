package gopher.core.requests;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;

/** The way to a tab's {@link Runner}. Only the dispatcher's {@link RunnerClient} may use it. */
public interface RunnerPort {
  /** Fails if no runner listens or its page goes away. A frozen tab never settles. */
  Async<Json> command(int tabId, Json command);

  Async<Unit> inject(int tabId);
}
