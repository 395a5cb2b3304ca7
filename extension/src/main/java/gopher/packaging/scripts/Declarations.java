package gopher.packaging.scripts;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sets up classes with what casts and arrays need. TeaVM's own way also prepares each class for
 * reflection, which takes twice as long.
 */
final class Declarations {
  static final Piece FUNCTION =
      Piece.variable(
          "$rt_declare",
          """
          (type, parent = jl_Object, superinterfaces = []) => {
            if (parent !== null) (type.prototype = Object.create(parent.prototype)).constructor = type;
            type[$rt_meta] = {name: null, binaryName: null, parent, superinterfaces, modifiers: 0,
              primitiveKind: 0, itemType: null, arrayType: null, classObject: null, assignableCache: null};
          }""");

  private static final Pattern READ = Pattern.compile("\\[\\$rt_meta](\\.\\w+)");

  private Declarations() {}

  /** Gives the constructor in the variable {@code type} the row's traits, and no methods. */
  static Piece of(ClassRow row, String type) {
    return Piece.statement("$rt_declare(" + type + traits(row) + ")", type);
  }

  /** The arguments after the class, less those at the end that are the defaults. */
  static String traits(ClassRow row) {
    if (!row.interfaces().isEmpty()) {
      return "," + row.parent() + ",[" + String.join(",", row.interfaces()) + "]";
    }
    return row.parent().equals("jl_Object") ? "" : "," + row.parent();
  }

  static void requireNoReflection(List<Piece> used) {
    for (Piece piece : used) {
      for (Matcher read = READ.matcher(piece.code()); read.find(); ) {
        if (!FUNCTION.mentions().contains(read.group(1))) {
          throw new IllegalStateException("Classes have no " + read.group(1) + ": " + piece.code());
        }
      }
    }
  }
}
