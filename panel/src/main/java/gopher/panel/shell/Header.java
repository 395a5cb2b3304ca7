package gopher.panel.shell;

import gopher.browser.chrome.Strings;
import gopher.core.messages.Message;
import gopher.core.reading.Refreshes;
import gopher.panel.Views;
import gopher.panel.ui.Controls;
import gopher.panel.ui.El;
import gopher.panel.ui.Icon;
import java.util.List;

/** The bar at the top. Refresh and the menu keep their place in every view. */
final class Header {
  private final Context context;
  private final El start = El.div("bar-start");
  private final El menu = El.div("menu").attr("id", "menu").attr("popover", "auto");
  private final El back;
  private final El search;
  private final El element;

  Header(Context context) {
    this.context = context;
    back = Controls.iconButton(Icon.BACK, Strings.get("back"), context.navigation()::back);
    search =
        Controls.iconButton(Icon.SEARCH, Strings.get("search"), () -> Views.openSearch(context));
    Refreshes refreshes = context.checks().refreshes();
    El refresh =
        Controls.iconButton(
            Icon.REFRESH, Strings.get("refresh"), () -> refreshes.click(Message.FEED));
    El more =
        Controls.iconButton(Icon.MORE, Strings.get("menu"), this::fillMenu)
            .attr("popovertarget", "menu");
    element = El.of("header", "bar").add(start, El.div("bar-end", refresh, more, menu));
    context
        .checks()
        .onChange(() -> refresh.flag("data-busy", refreshes.state() == Refreshes.Phase.CHECKING));
  }

  El element() {
    return element;
  }

  void show(View view) {
    if (context.navigation().canGoBack()) {
      start.set(back, view.header());
    } else {
      start.set(view.header(), search.visible(context.hasAccount()));
    }
  }

  private void fillMenu() {
    menu.set();
    View view = context.navigation().current();
    if (view != null && !view.menu().isEmpty()) {
      addEntries(view.menu());
      menu.add(El.of("hr"));
    }
    addEntries(Views.menu(context));
  }

  private void addEntries(List<MenuEntry> entries) {
    for (MenuEntry entry : entries) {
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
