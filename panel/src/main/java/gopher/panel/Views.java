package gopher.panel;

import gopher.browser.chrome.Strings;
import gopher.core.reading.Series;
import gopher.panel.inbox.WelcomeView;
import gopher.panel.shell.Context;
import gopher.panel.shell.MenuEntry;
import gopher.panel.shell.View;
import gopher.panel.ui.El;
import gopher.panel.ui.Icon;
import gopher.panel.ui.Page;
import java.util.ArrayList;
import java.util.List;

/** Where each feature's views and menu entries are joined to the shell. */
public final class Views {
  private Views() {}

  /** The menu's standing entries. Before the first load there is no account to work on. */
  public static List<MenuEntry> menu(Context context) {
    List<MenuEntry> entries = new ArrayList<>();
    entries.add(
        new MenuEntry(Icon.EXTERNAL, Strings.get("openInTab"), () -> Page.openTab("panel.html")));
    return entries;
  }

  /** The search button and the {@code /} key. */
  public static void openSearch(Context context) {}

  /** Further buttons at the head of a series. */
  public static List<El> seriesActions(Context context, Series series) {
    return List.of();
  }

  public static View home(Context context) {
    return new WelcomeView();
  }

  public static void openPost(Context context, String postId) {}
}
