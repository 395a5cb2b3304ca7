package gopher.core.requests;

import gopher.core.async.Async;
import gopher.core.limits.Need;
import org.jspecify.annotations.Nullable;

/** One request and everyone who waits for it, from the queue to its last try. */
final class Flight {
  final Request request;
  final long queuedMonotonicMs;
  final Async<Result> result = new Async<>();

  /** Changes when a click joins, and once the claim has been used. */
  Need need;

  int tries;

  /** What to answer if the last try's fault cannot be followed by another try. */
  @Nullable Result fault;

  /** So that a wait is counted as one refusal, however often the queue looks at it. */
  boolean refusalCounted;

  Flight(Request request, long queuedMonotonicMs) {
    this.request = request;
    this.queuedMonotonicMs = queuedMonotonicMs;
    this.need = request.need();
  }
}
