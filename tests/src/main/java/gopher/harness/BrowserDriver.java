package gopher.harness;

import java.util.List;

/** What each browser must do as a whole. {@link Browser} builds the rest on it, once. */
interface BrowserDriver {
  /** Installs the build, or updates it if it is installed. */
  void install();

  String extensionOrigin();

  PageDriver newTab();

  /** A tab with cookies of its own. */
  PageDriver newContainerTab();

  PageDriver pressToolbarButton();

  void killWorker();

  void reloadExtension();

  List<String> manifestWarnings();

  List<String> consoleErrors();

  boolean isOpen();

  void close();
}
