package gopher.worker;

/** The background script. */
public final class Worker {
  private Worker() {}

  public static void main(String[] args) {}
}
