package gopher.packaging.scripts;

import static gopher.packaging.scripts.Closure.print;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One class in TeaVM's table.
 *
 * @param javaName an expression for its name in errors; {@code "null"} if the program never asks
 * @param parent the variable of its superclass; {@code "null"} if it has none
 * @param methods the virtual methods' functions, by their names after a dot
 */
record ClassRow(
    String name,
    String javaName,
    String parent,
    List<String> interfaces,
    Map<String, String> methods) {
  static ClassRow take(Iterator<Node> table) {
    String name = table.next().getString();
    Node javaName = table.next();
    skip(table, javaName.isStringLit() ? 1 : 0); // Its package.
    Node parent = table.next();
    List<String> interfaces = new ArrayList<>();
    table.next().children().forEach(each -> interfaces.add(each.getString()));
    skip(table, 3); // Its flags, nesting and initializer, which only reflection reads.
    Map<String, String> methods = new LinkedHashMap<>();
    // A name, or a list of names, comes before each function.
    for (Iterator<Node> cells = table.next().children().iterator(); cells.hasNext(); ) {
      Node names = cells.next();
      String function = print(cells.next());
      for (Node each : names.isArrayLit() ? names.children() : List.of(names)) {
        methods.put("." + each.getString(), function);
      }
    }
    return new ClassRow(name, orNull(javaName), orNull(parent), interfaces, methods);
  }

  /** The table has a zero for what is absent. */
  private static String orNull(Node cell) {
    return cell.isNumber() ? "null" : print(cell);
  }

  private static void skip(Iterator<Node> table, int cells) {
    for (int i = 0; i < cells; i++) {
      table.next();
    }
  }

  ClassRow withInterfaces(List<String> kept) {
    return new ClassRow(name, javaName, parent, kept, methods);
  }
}
