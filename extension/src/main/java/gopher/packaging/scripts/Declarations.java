package gopher.packaging.scripts;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sets up classes with what casts, arrays and errors need. TeaVM's own way also prepares each class
 * for reflection, which takes nearly twice as long.
 */
final class Declarations {
  static final Piece FUNCTION =
      Piece.variable(
          "$rt_declare",
          """
          (type, parent = jl_Object, superinterfaces = [], name = null) => {
            if (parent !== null) (type.prototype = Object.create(parent.prototype)).constructor = type;
            type[$rt_meta] = {name, binaryName: name, parent, superinterfaces, modifiers: 0,
              primitiveKind: 0, itemType: null, arrayType: null, classObject: null, assignableCache: null};
          }""");

  /** What a program may read. The modifiers are left at zero: they only word a cast's error. */
  private static final Set<String> FIELDS =
      Set.of(
          "name binaryName parent superinterfaces modifiers primitiveKind itemType arrayType classObject assignableCache"
              .split(" "));

  private static final List<String> DEFAULTS = List.of("jl_Object", "[]", "null");
  private static final Pattern READ = Pattern.compile("\\[\\$rt_meta]\\.(\\w+)");

  private Declarations() {}

  /** Gives the constructor in the variable {@code type} the row's traits, and no methods. */
  static Piece of(ClassRow row, String type) {
    return Piece.statement("$rt_declare(" + type + traits(row) + ")", type);
  }

  /** The arguments after the class, less those at the end that are the defaults. */
  static String traits(ClassRow row) {
    List<String> given =
        List.of(row.parent(), "[" + String.join(",", row.interfaces()) + "]", row.javaName());
    int count = given.size();
    while (count > 0 && given.get(count - 1).equals(DEFAULTS.get(count - 1))) {
      count--;
    }
    return given.stream().limit(count).map(trait -> "," + trait).collect(joining());
  }

  static void requireNoReflection(List<Piece> used) {
    for (Piece piece : used) {
      for (Matcher read = READ.matcher(piece.code()); read.find(); ) {
        if (!FIELDS.contains(read.group(1))) {
          throw new IllegalStateException(
              "Classes have no ." + read.group(1) + ": " + piece.code());
        }
      }
    }
  }
}
