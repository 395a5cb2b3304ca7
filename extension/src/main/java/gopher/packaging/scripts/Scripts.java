package gopher.packaging.scripts;

import java.util.List;

/** Turns TeaVM's output for one program into the scripts that ship. */
public final class Scripts {
  private Scripts() {}

  /** The script that starts the program and, if it has deferred work, the script for that. */
  public static List<String> from(String compiled) {
    List<Piece> program = TeaVmScript.read(compiled);
    // TeaVM starts the name of each Java member with a dollar. Any other is the browser's.
    List<String> keptProperties =
        program.stream()
            .flatMap(piece -> piece.mentions().stream())
            .filter(name -> name.startsWith(".") && !name.startsWith(".$"))
            .distinct()
            .sorted()
            .toList();
    Split split = Split.of(program);
    Declarations.requireNoReflection(split.start());
    Declarations.requireNoReflection(split.rest());
    return Closure.minify(split.sources(), keptProperties);
  }
}
