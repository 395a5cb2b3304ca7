package gopher.packaging.scripts;

import static gopher.packaging.scripts.Closure.print;

import com.google.javascript.rhino.Node;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One class in TeaVM's table.
 *
 * @param traits the cells between the class and its methods: its name (and then its package),
 *     parent, interfaces, flags, nesting and initializer
 * @param methods the virtual methods' functions, by their names after a dot
 */
record ClassRow(String name, String traits, Map<String, String> methods) {
  static ClassRow take(Iterator<Node> table) {
    String name = table.next().getString();
    Node javaName = table.next();
    StringBuilder traits = new StringBuilder(print(javaName));
    for (int left = javaName.isStringLit() ? 6 : 5; left > 0; left--) {
      traits.append(',').append(print(table.next()));
    }
    Map<String, String> methods = new LinkedHashMap<>();
    // A name, or a list of names, comes before each function.
    for (Iterator<Node> cells = table.next().children().iterator(); cells.hasNext(); ) {
      Node names = cells.next();
      String function = print(cells.next());
      for (Node each : names.isArrayLit() ? names.children() : List.of(names)) {
        methods.put("." + each.getString(), function);
      }
    }
    return new ClassRow(name, traits.toString(), methods);
  }

  /** Gives the constructor in the variable {@code type} these traits, and no methods. */
  Piece declaring(String type) {
    return Piece.statement("$rt_metadata([" + type + "," + traits + ",0])", type);
  }
}
