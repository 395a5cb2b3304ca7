package gopher.panel;

import gopher.browser.chrome.Strings;
import gopher.core.reading.Series;
import gopher.panel.data.EpubExport;
import gopher.panel.data.StorageView;
import gopher.panel.inbox.HomeView;
import gopher.panel.inbox.WelcomeView;
import gopher.panel.limits.LimitsView;
import gopher.panel.search.SearchView;
import gopher.panel.settings.SettingsView;
import gopher.panel.shell.Context;
import gopher.panel.shell.Help;
import gopher.panel.shell.MenuEntry;
import gopher.panel.shell.Navigation;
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
    entries.add(new MenuEntry(Icon.GAUGE, Strings.get("limits"), () -> openStatus(context)));
    entries.add(new MenuEntry(Icon.SETTINGS, Strings.get("settings"), () -> openSettings(context)));
    entries.add(StorageView.menuEntry(context));
    entries.add(
        new MenuEntry(Icon.EXTERNAL, Strings.get("openInTab"), () -> Page.openTab("panel.html")));
    entries.add(new MenuEntry(Icon.KEYBOARD, Strings.get("keys"), Help::show));
    return entries;
  }

  /** The search button and the {@code /} key. */
  public static void openSearch(Context context) {
    SearchView.open(context);
  }

  /** Further buttons at the head of a series. */
  public static List<El> seriesActions(Context context, Series series) {
    return List.of(EpubExport.button(context, series));
  }

  public static View home(Context context) {
    return context.hasAccount() ? new HomeView(context) : new WelcomeView(context);
  }

  /** A press of the status line. */
  public static void openStatus(Context context) {
    Navigation navigation = context.navigation();
    navigation.unlessShowing(
        view -> view instanceof LimitsView, () -> navigation.open(new LimitsView(context)));
  }

  private static void openSettings(Context context) {
    Navigation navigation = context.navigation();
    navigation.unlessShowing(
        view -> view instanceof SettingsView, () -> navigation.open(new SettingsView(context)));
  }
}
