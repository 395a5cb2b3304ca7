package gopher.packaging;

import gopher.packaging.scripts.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Writes {@code dist/}: for each browser a folder to load unpacked, and a zip for its store. */
public final class Packager {
  /** The browser loads this much at every wake. */
  private static final int MAX_WORKER_START_BYTES = 48 * 1024;

  /** The first rows wait for this much. */
  private static final int MAX_PANEL_START_BYTES = 180 * 1024;

  /** A request from a stopped worker waits for this much. */
  private static final int MAX_WORKER_BYTES = 200 * 1024;

  /** The runner lives in the user's own Patreon tab. */
  private static final int MAX_RUNNER_BYTES = 30 * 1024;

  /** Named one by one, so that a stray private file in the checkout is never published. */
  private static final Set<String> ROOT_SOURCES =
      Set.of("pom.xml", "manifest.json", "gopher", "README.md", "LICENSE");

  private static final String MINIFIER_SOURCES = "extension/src/main/java/gopher/packaging/scripts";

  private final Path root;

  private Packager(Path root) {
    this.root = root;
  }

  /** Takes the project's root folder. */
  public static void main(String[] args) throws IOException {
    new Packager(Path.of(args[0]).normalize()).writeDist();
  }

  private void writeDist() throws IOException {
    Path dist = root.resolve("dist");
    FileSet shared = sharedFiles();
    for (Target target : Target.values()) {
      FileSet files = shared.copy();
      files.add("manifest.json", target.manifestFrom(root.resolve("manifest.json")));
      files.writeFolder(dist.resolve(target.folderName()));
      files.writeZip(dist.resolve("gopher-" + target.folderName() + ".zip"));
    }
    sources().writeZip(dist.resolve("gopher-source.zip"));
  }

  /** What a store's reviewer needs to rebuild the packages. It does not depend on git. */
  private FileSet sources() throws IOException {
    FileSet files = new FileSet();
    files.addFile("BUILDING.md", root.resolve("docs/building.md"));
    files.addFolder("docs/", root.resolve("docs"));
    files.addFolder(".mvn/", root.resolve(".mvn"));
    for (Path child : FileSet.children(root)) {
      String name = child.getFileName().toString();
      if (ROOT_SOURCES.contains(name)) {
        files.addFile(name, child);
      } else if (Files.exists(child.resolve("pom.xml"))) {
        files.addFile(name + "/pom.xml", child.resolve("pom.xml"));
        files.addFolder(name + "/src/", child.resolve("src"));
      }
    }
    return files;
  }

  private FileSet sharedFiles() throws IOException {
    FileSet files = new FileSet();
    addScripts(files, "worker", "worker");
    addScripts(files, "panel", "panel");
    addScripts(files, "panel", "indexer");
    addScripts(files, "extension", "runner");
    files.requireAtMost(MAX_WORKER_START_BYTES, "worker.js");
    files.requireAtMost(MAX_WORKER_BYTES, "worker.js", "worker-rest.js");
    files.requireAtMost(MAX_PANEL_START_BYTES, "panel.js");
    files.requireAtMost(MAX_RUNNER_BYTES, "runner.js");
    files.addFolder("", root.resolve("extension/src/main/web"));
    files.addFolder("", root.resolve("panel/src/main/web"));
    files.addFile("PRIVACY.md", root.resolve("docs/privacy.md"));
    files.join("css/", "panel.css");
    for (Path locale : FileSet.children(root.resolve("extension/src/main/strings"))) {
      files.add("_locales/" + locale.getFileName() + "/messages.json", Strings.merge(locale));
    }
    return files;
  }

  /** Adds {@code NAME.js} and, if the program has deferred work, {@code NAME-rest.js}. */
  private void addScripts(FileSet files, String module, String name) throws IOException {
    Path compiled = root.resolve(module + "/target/javascript/" + name + ".js");
    Path kept = compiled.resolveSibling(name);
    // Minifying is slow, so its result is kept until TeaVM's changes, or the code that made it.
    List<Path> inputs = new ArrayList<>(FileSet.children(root.resolve(MINIFIER_SOURCES)));
    inputs.add(compiled);
    long keptMs = kept.toFile().lastModified();
    if (inputs.stream().anyMatch(input -> input.toFile().lastModified() >= keptMs)) {
      List<String> parts = Scripts.from(Files.readString(compiled));
      FileSet scripts = new FileSet();
      for (int i = 0; i < parts.size(); i++) {
        scripts.add(name + (i == 0 ? ".js" : "-rest.js"), parts.get(i));
      }
      scripts.writeFolder(kept);
    }
    files.addFolder("", kept);
  }
}
