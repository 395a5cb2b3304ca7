package gopher.sandbox;

import gopher.sandbox.world.World;

/** {@code ./gopher sandbox}: serves the demo world until the process is ended. */
public final class SandboxMain {
  private SandboxMain() {}

  public static void main(String[] arguments) {
    int port =
        arguments.length == 2 && arguments[0].equals("--port") ? Integer.parseInt(arguments[1]) : 0;
    Sandbox sandbox = Sandbox.start(World.demo(), port);
    System.out.println("Sandbox:  " + sandbox.uri("/"));
    System.out.println("Controls: " + sandbox.uri("/sandbox"));
    System.out.println("Key hash: " + sandbox.publicKeySha256());
  }
}
