package gopher.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes {@code dist/}: for each browser a folder to load unpacked, and a zip for its store. */
public final class Packager {
  /** The browser parses the whole worker at every cold start. */
  private static final int MAX_WORKER_BYTES = 200 * 1024;

  /** The runner lives in the user's own Patreon tab. */
  private static final int MAX_RUNNER_BYTES = 30 * 1024;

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
  }

  private FileSet sharedFiles() throws IOException {
    FileSet files = new FileSet();
    files.add("worker.js", bundle("worker", "worker.js"));
    files.add("panel.js", bundle("panel", "panel.js"));
    files.add("runner.js", bundle("extension", "runner.js"));
    files.requireAtMost("worker.js", MAX_WORKER_BYTES);
    files.requireAtMost("runner.js", MAX_RUNNER_BYTES);
    files.addFolder("", root.resolve("extension/src/main/web"));
    files.addFolder("", root.resolve("panel/src/main/web"));
    files.join("css/", "panel.css");
    files.addFolder("lib/", root.resolve("panel/target/web-libs"));
    for (Path locale : FileSet.children(root.resolve("extension/src/main/strings"))) {
      files.add("_locales/" + locale.getFileName() + "/messages.json", Strings.merge(locale));
    }
    return files;
  }

  /** TeaVM's output defines {@code main} and leaves calling it to us. */
  private String bundle(String module, String name) throws IOException {
    return Files.readString(root.resolve(module + "/target/javascript/" + name)) + "\nmain();\n";
  }
}
