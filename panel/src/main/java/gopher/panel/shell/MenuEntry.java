package gopher.panel.shell;

import gopher.panel.ui.Icon;

/** A line of the menu. */
public record MenuEntry(Icon icon, String label, Runnable action) {}
