package gopher.panel;

/** The side panel. */
public final class Panel {
  private Panel() {}

  public static void main(String[] args) {}
}
