package gopher.sandbox.demo;

import gopher.sandbox.world.World;

/** The invented creators of the demo. */
public final class DemoWorld {
  private DemoWorld() {}

  public static void fill(World world) {
    world.addCreators(6, 10, 2000);
  }
}
