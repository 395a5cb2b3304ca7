package gopher.core.sync;

import gopher.core.async.Async;
import gopher.core.async.Unit;

/** Every account's library. */
public interface Libraries {
  Async<Library> open(String accountId);

  /** Deletes them all, with whatever was derived from them. */
  Async<Unit> erase();
}
