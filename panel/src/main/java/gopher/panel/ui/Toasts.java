package gopher.panel.ui;

/** One short message at a time, at the foot of the panel. */
public final class Toasts {
  private static final int SHOWN_MS = 5_000;
  private static final int SHOWN_WITH_BUTTON_MS = 15_000;

  private final El region = El.div("toasts").attr("role", "status");
  private final Timer expiry = new Timer(this::expire);

  public El element() {
    return region;
  }

  /** Any of the {@code buttons} also dismisses the message. */
  public void show(String message, El... buttons) {
    for (El button : buttons) {
      button.onClick(region::set);
    }
    region.set(El.div("toast", El.span("toast-text", message)).add(buttons));
    expiry.restart(buttons.length == 0 ? SHOWN_MS : SHOWN_WITH_BUTTON_MS);
  }

  /** Presses the button of the message on show, if it has one. */
  public void act() {
    region.all("button").forEach(button -> button.call("click"));
  }

  private void expire() {
    if (region.matches(":hover, :focus-within")) {
      expiry.restart(SHOWN_MS);
    } else {
      region.set();
    }
  }
}
