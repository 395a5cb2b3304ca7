package gopher.harness;

/** How a panel tab is shown. As with the browser's own zoom, 360 px at 200% lays out as 180 px. */
public record View(int widthPx, int heightPx, Scheme scheme, int zoomPercent) {
  /** As wide as Chrome's side panel. */
  public static final View SIDE_PANEL = new View(360, 720, Scheme.LIGHT, 100);

  /** As wide as Firefox's sidebar. */
  public static final View SIDEBAR = SIDE_PANEL.width(252);

  public static final View FULL_TAB = SIDE_PANEL.width(1280);

  /** The value of {@code prefers-color-scheme}. */
  public enum Scheme {
    LIGHT,
    DARK
  }

  public View width(int px) {
    return new View(px, heightPx, scheme, zoomPercent);
  }

  public View height(int px) {
    return new View(widthPx, px, scheme, zoomPercent);
  }

  public View dark() {
    return new View(widthPx, heightPx, Scheme.DARK, zoomPercent);
  }

  public View zoom(int percent) {
    return new View(widthPx, heightPx, scheme, percent);
  }

  int cssWidth() {
    return widthPx * 100 / zoomPercent;
  }

  int cssHeight() {
    return heightPx * 100 / zoomPercent;
  }

  double pixelRatio() {
    return zoomPercent / 100.0;
  }
}
