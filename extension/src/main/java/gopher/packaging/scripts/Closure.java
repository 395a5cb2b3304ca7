package gopher.packaging.scripts;

import static java.util.stream.Collectors.joining;

import com.google.javascript.jscomp.CodePrinter;
import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.JSChunk;
import com.google.javascript.jscomp.PropertyRenamingPolicy;
import com.google.javascript.jscomp.Result;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.VariableRenamingPolicy;
import com.google.javascript.jscomp.WarningLevel;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;

/** Closure Compiler, as parser, printer and minifier. */
final class Closure {
  private static final CompilerOptions SYNTAX = options();
  private static final Compiler PARSER = new Compiler();

  static {
    Compiler.setLoggingLevel(Level.WARNING);
    PARSER.initOptions(SYNTAX);
  }

  private Closure() {}

  static Node parse(String source) {
    Node script = PARSER.parse(SourceFile.fromCode("source", source));
    if (PARSER.hasErrors()) {
      throw new IllegalStateException("Cannot parse: " + PARSER.getErrors());
    }
    return script;
  }

  static String print(Node node) {
    return new CodePrinter.Builder(node).setCompilerOptions(SYNTAX).build();
  }

  /** Minifies scripts that run one after another, so that their names agree. */
  static List<String> minify(List<String> sources, List<String> keptProperties) {
    List<JSChunk> chunks = new ArrayList<>();
    for (String source : sources) {
      JSChunk chunk = new JSChunk("part" + chunks.size());
      chunks.forEach(chunk::addDependency);
      chunk.add(SourceFile.fromCode(chunk.getName(), source));
      chunks.add(chunk);
    }
    String externs =
        keptProperties.stream()
            .map(property -> "kept" + property + ";")
            .collect(joining("", "var kept;", ""));
    Compiler compiler = new Compiler();
    Result result =
        compiler.compileChunks(List.of(SourceFile.fromCode("externs", externs)), chunks, options());
    if (!result.success) {
      throw new IllegalStateException("Cannot minify: " + result.errors);
    }
    return chunks.stream().map(chunk -> "'use strict';" + compiler.toSource(chunk) + "\n").toList();
  }

  private static CompilerOptions options() {
    CompilerOptions options = new CompilerOptions();
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
    options.setRenamingPolicy(VariableRenamingPolicy.ALL, PropertyRenamingPolicy.ALL_UNQUOTED);
    WarningLevel.QUIET.setOptionsForWarningLevel(options);
    options.setLanguageIn(CompilerOptions.LanguageMode.ECMASCRIPT_NEXT);
    options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
    options.setEmitUseStrict(false);
    return options;
  }
}
