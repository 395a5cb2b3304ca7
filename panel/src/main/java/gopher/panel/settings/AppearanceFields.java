package gopher.panel.settings;

import gopher.browser.chrome.Strings;
import gopher.core.json.Json;
import gopher.core.json.Named;
import gopher.core.reading.Preferences;
import gopher.panel.shell.Context;
import gopher.panel.ui.Controls;
import gopher.panel.ui.Controls.Option;
import gopher.panel.ui.El;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The choices of theme and type, which the settings and the reader both offer. */
public final class AppearanceFields {
  private AppearanceFields() {}

  public static List<El> of(Context context) {
    Preferences now = context.appearance().preferences();
    List<Option> sizes = new ArrayList<>();
    Preferences.TEXT_SIZES_PX.forEach(
        px -> sizes.add(new Option(px.toString(), Strings.get("textSize_" + px))));
    return List.of(
        field(
            context,
            "theme",
            Controls.options("theme_", Preferences.Theme.values()),
            now.theme().wireName(),
            (preferences, name) ->
                preferences.withTheme(
                    Named.read(Preferences.Theme.values(), Json.of(name), now.theme()))),
        field(
            context,
            "typeface",
            Controls.options("typeface_", Preferences.Typeface.values()),
            now.typeface().wireName(),
            (preferences, name) ->
                preferences.withTypeface(
                    Named.read(Preferences.Typeface.values(), Json.of(name), now.typeface()))),
        field(
            context,
            "textSize",
            sizes,
            Integer.toString(now.textSizePx()),
            (preferences, px) -> preferences.withTextSizePx(Integer.parseInt(px))));
  }

  private static El field(
      Context context,
      String labelKey,
      List<Option> options,
      String selected,
      BiFunction<Preferences, String, Preferences> edit) {
    return Controls.field(
        Strings.get(labelKey),
        Controls.select(
            options,
            selected,
            value ->
                context.run(
                    context.appearance().change(preferences -> edit.apply(preferences, value)))));
  }
}
