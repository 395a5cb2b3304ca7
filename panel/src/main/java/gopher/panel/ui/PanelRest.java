package gopher.panel.ui;

import gopher.browser.OwnScript;
import gopher.core.async.Async;
import gopher.core.async.Deferred;
import gopher.core.async.Loader;
import gopher.core.async.Unit;

/** The panel's second script: all that only a click, a key, a timer or a change can lead to. */
public final class PanelRest {
  private static final Loader LOADER = new Loader(() -> OwnScript.load("panel-rest.js"));

  private PanelRest() {}

  /** The result is settled at once if the work did not have to wait for the script. */
  public static Async<Unit> run(Deferred work) {
    return LOADER.run(work);
  }
}
