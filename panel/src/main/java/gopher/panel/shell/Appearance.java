package gopher.panel.shell;

import gopher.browser.JsCallback;
import gopher.browser.chrome.Storage;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.reading.Preferences;
import gopher.panel.ui.El;
import java.util.function.UnaryOperator;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Holds the preferences, and applies them to the page as any panel changes them. */
public final class Appearance {
  private final JSObject darkScheme = darkSchemeQuery();
  private Preferences preferences = Preferences.fromJson(Json.absent());

  Async<Unit> load() {
    listen(darkScheme, event -> apply(preferences));
    Storage.LOCAL.watch(Preferences.KEY, stored -> apply(Preferences.fromJson(stored)));
    return Storage.LOCAL
        .read(Preferences.KEY)
        .map(Preferences::fromJson)
        .recover(unreadable -> preferences)
        .accept(this::apply);
  }

  public Preferences preferences() {
    return preferences;
  }

  public Async<Unit> change(UnaryOperator<Preferences> edit) {
    Preferences next = edit.apply(preferences);
    apply(next);
    // The read refuses a record of a newer version.
    return Storage.LOCAL
        .read(Preferences.KEY)
        .map(Preferences::fromJson)
        .then(stored -> Storage.LOCAL.write(Preferences.KEY, next.toJson()));
  }

  private void apply(Preferences next) {
    preferences = next;
    boolean dark =
        next.theme() == Preferences.Theme.SYSTEM
            ? matches(darkScheme)
            : next.theme() == Preferences.Theme.DARK;
    El.root()
        .attr("data-theme", dark ? "dark" : "light")
        .attr("data-typeface", next.typeface().wireName())
        .flag("data-thumbnails", next.thumbnails())
        .style("--text-size", Integer.toString(next.textSizePx()));
  }

  @JSBody(script = "return matchMedia('(prefers-color-scheme: dark)');")
  private static native JSObject darkSchemeQuery();

  @JSBody(params = "query", script = "return query.matches;")
  private static native boolean matches(JSObject query);

  @JSBody(
      params = {"query", "listener"},
      script = "query.addEventListener('change', listener);")
  private static native void listen(JSObject query, JsCallback listener);
}
