package gopher.core.requests;

import gopher.core.async.Async;
import java.util.List;

/** The open Patreon tabs. */
public interface Tabs {
  /**
   * A tab outside private windows.
   *
   * @param cookieStore tabs with different stores may be signed in to different accounts
   * @param awake false if it is frozen or discarded, and so cannot run a script
   */
  record Tab(int id, String cookieStore, boolean awake) {}

  Async<List<Tab>> open();
}
