package gopher.harness;

import gopher.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a browser is started with. */
record Launch(Path build, Path home, Sandbox sandbox, Browser.Display display) {
  static final String PATREON_HOST = "www.patreon.com";
  static final String MEDIA_HOST_SUFFIX = ".patreonusercontent.com";

  /** An address inside the extension that has its APIs and runs none of its code. */
  static final String SCRIPTLESS_PAGE = "/icons/16.png";

  boolean isHeadless() {
    return display == Browser.Display.HEADLESS;
  }

  Path profile() {
    return folder("profile");
  }

  Path downloads() {
    return folder("downloads");
  }

  private Path folder(String name) {
    return Io.unchecked(() -> Files.createDirectories(home.resolve(name)));
  }
}
