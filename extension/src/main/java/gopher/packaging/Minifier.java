package gopher.packaging;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.Result;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;

/** Takes an eighth off TeaVM's own minified output. A browser loads a script at every start. */
final class Minifier {
  private Minifier() {}

  /** The result is kept beside the script until that changes. */
  static String minify(Path script) throws IOException {
    Path kept = script.resolveSibling(script.getFileName() + ".min");
    if (kept.toFile().lastModified() <= script.toFile().lastModified()) {
      Files.writeString(kept, compile(script));
    }
    return Files.readString(kept);
  }

  private static String compile(Path script) throws IOException {
    CompilerOptions options = new CompilerOptions();
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
    WarningLevel.QUIET.setOptionsForWarningLevel(options);
    options.setLanguageIn(CompilerOptions.LanguageMode.ECMASCRIPT_NEXT);
    options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
    options.setEmitUseStrict(true);
    Compiler.setLoggingLevel(Level.WARNING);
    Compiler compiler = new Compiler();
    Result result =
        compiler.compile(
            SourceFile.fromCode("externs.js", ""),
            SourceFile.fromCode(script.getFileName().toString(), Files.readString(script)),
            options);
    if (!result.success) {
      throw new IllegalStateException("Cannot minify " + script + ": " + result.errors);
    }
    return compiler.toSource();
  }
}
