package gopher.panel.shell;

import gopher.browser.chrome.Strings;
import gopher.panel.Views;
import gopher.panel.ui.Controls;
import gopher.panel.ui.El;
import gopher.panel.ui.Icon;

/** The bar at the top. Refresh and the menu keep their place in every view. */
final class Header {
  private final Context context;
  private final El start = El.div("bar-start");
  private final El menu = El.div("menu").attr("id", "menu").attr("popover", "auto");
  private final El element;

  Header(Context context) {
    this.context = context;
    El more =
        Controls.iconButton(Icon.MORE, Strings.get("menu"), this::fillMenu)
            .attr("popovertarget", "menu");
    element = El.of("header", "bar").add(start, El.div("bar-end", more, menu));
  }

  El element() {
    return element;
  }

  void show(View view) {
    if (context.navigation().canGoBack()) {
      start.set(
          Controls.iconButton(Icon.BACK, Strings.get("back"), context.navigation()::back),
          view.header());
    } else {
      start.set(
          view.header(),
          Controls.iconButton(Icon.SEARCH, Strings.get("search"), () -> Views.openSearch(context)));
    }
  }

  private void fillMenu() {
    menu.set();
    for (MenuEntry entry : Views.menu(context)) {
      menu.add(
          Controls.bare(
                  "menu-entry",
                  () -> {
                    menu.call("hidePopover");
                    entry.action().run();
                  })
              .add(entry.icon().draw())
              .addText(entry.label()));
    }
  }
}
