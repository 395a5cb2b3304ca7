package gopher.browser.chrome;

import gopher.browser.JsJson;
import gopher.core.json.Json;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The text in {@code _locales}. */
public final class Strings {
  private Strings() {}

  public static String get(String key, String... substitutions) {
    return message(key, JsJson.toJs(Json.array(Arrays.asList(substitutions), Json::of)));
  }

  @JSBody(
      params = {"key", "substitutions"},
      script = "return chrome.i18n.getMessage(key, substitutions);")
  private static native String message(String key, @Nullable JSObject substitutions);
}
