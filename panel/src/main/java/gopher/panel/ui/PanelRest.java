package gopher.panel.ui;

import gopher.browser.OwnScript;
import gopher.core.async.Deferred;
import gopher.core.async.Loader;

/** The panel's second script: all that only a click, a key, a timer or a change can lead to. */
public final class PanelRest {
  private static final Loader LOADER = new Loader(() -> OwnScript.load("panel-rest.js"));

  private PanelRest() {}

  public static void run(Deferred work) {
    LOADER.run(work);
  }
}
