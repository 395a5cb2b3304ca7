package gopher.runner;

/** The content script. */
public final class RunnerScript {
  private RunnerScript() {}

  public static void main(String[] args) {}
}
