package gopher.sandbox.demo;

import gopher.sandbox.world.World;

/** Six invented creators who between them use every kind of post, node and mark. */
public final class DemoWorld {
  private DemoWorld() {}

  public static void fill(World world) {
    Novelist.addTo(world);
    Podcaster.addTo(world);
    Illustrator.addTo(world);
    Cook.addTo(world);
    Tinkerer.addTo(world);
    Translator.addTo(world);
  }
}
