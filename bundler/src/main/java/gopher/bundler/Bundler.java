package gopher.bundler;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.tooling.TeaVMToolLog;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles a main class on the class path to one script, the same bytes every time.
 *
 * <p>TeaVM orders its output by identity hashes, so its Maven plugin gives a different script on
 * each run, which Mozilla's review rejects. The build therefore starts this class in a new JVM with
 * {@code -XX:hashCode=2}, where all identity hashes are equal. Maven's own JVM cannot take that
 * flag, because javac fails under it.
 */
public final class Bundler {
  private Bundler() {}

  /** Takes the main class, the file to write, and whether to compile in strict mode. */
  public static void main(String[] args) throws IOException, TeaVMToolException {
    File script = new File(args[1]);
    List<File> classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .toList();
    if (script.lastModified() > lastChangeMs(classPath)) {
      return;
    }
    TeaVMToolLog log = new ConsoleTeaVMToolLog(false);
    TeaVMTool tool = new TeaVMTool();
    tool.setMainClass(args[0]);
    tool.setClassPath(classPath);
    tool.setTargetDirectory(script.getParentFile());
    tool.setTargetFileName(script.getName());
    tool.setJsModuleType(JSModuleType.NONE);
    tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    tool.setObfuscated(false); // The packager splits the script by its names, and then minifies it.
    tool.setStrict(Boolean.parseBoolean(args[2]));
    boolean sound = false;
    try {
      tool.generate();
      TeaVMProblemRenderer.describeProblems(
          tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), log);
      sound = tool.getProblemProvider().getSevereProblems().isEmpty();
    } finally {
      if (!sound) {
        Files.deleteIfExists(script.toPath()); // The next build would take it as up to date.
      }
    }
    System.exit(sound ? 0 : 1);
  }

  private static long lastChangeMs(List<File> classPath) throws IOException {
    long latestMs = 0;
    for (File entry : classPath) {
      try (Stream<Path> paths = Files.walk(entry.toPath())) {
        latestMs =
            paths.mapToLong(path -> path.toFile().lastModified()).reduce(latestMs, Math::max);
      }
    }
    return latestMs;
  }
}
