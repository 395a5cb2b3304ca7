package gopher.packaging.scripts;

import static gopher.packaging.scripts.Closure.print;
import static java.util.stream.Collectors.joining;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One class in TeaVM's table.
 *
 * @param lineage the cells before its interfaces: its name (and then its package) and parent
 * @param nature the cells after them: its flags, nesting and initializer
 * @param methods the virtual methods' functions, by their names after a dot
 */
record ClassRow(
    String name,
    String lineage,
    List<String> interfaces,
    String nature,
    Map<String, String> methods) {
  static ClassRow take(Iterator<Node> table) {
    String name = table.next().getString();
    Node javaName = table.next();
    String lineage = print(javaName) + "," + cells(table, javaName.isStringLit() ? 2 : 1);
    List<String> interfaces = new ArrayList<>();
    table.next().children().forEach(each -> interfaces.add(each.getString()));
    String nature = cells(table, 3);
    Map<String, String> methods = new LinkedHashMap<>();
    // A name, or a list of names, comes before each function.
    for (Iterator<Node> cells = table.next().children().iterator(); cells.hasNext(); ) {
      Node names = cells.next();
      String function = print(cells.next());
      for (Node each : names.isArrayLit() ? names.children() : List.of(names)) {
        methods.put("." + each.getString(), function);
      }
    }
    return new ClassRow(name, lineage, interfaces, nature, methods);
  }

  private static String cells(Iterator<Node> table, int count) {
    return Stream.generate(table::next).limit(count).map(Closure::print).collect(joining(","));
  }

  ClassRow withInterfaces(List<String> kept) {
    return new ClassRow(name, lineage, kept, nature, methods);
  }

  /** The cells between the class and its methods. */
  String traits() {
    return lineage + ",[" + String.join(",", interfaces) + "]," + nature;
  }

  /** Gives the constructor in the variable {@code type} these traits, and no methods. */
  Piece declaring(String type) {
    return Piece.statement("$rt_metadata([" + type + "," + traits() + ",0])", type);
  }
}
