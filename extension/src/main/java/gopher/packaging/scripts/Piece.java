package gopher.packaging.scripts;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.HashSet;
import java.util.Set;

/**
 * A statement of a script. In its sets a variable goes by its name, and a property by its name
 * after a dot.
 *
 * @param declares the variable that {@code code} gives its first value; empty if there is none
 * @param conditions what other code must mention, all of it, for this statement to be needed
 * @param changes the variables that {@code code} assigns to, other than the one it declares
 */
record Piece(
    String declares,
    String code,
    Set<String> conditions,
    Set<String> mentions,
    Set<String> changes) {
  static Piece variable(String name, String value) {
    return of(name, name + " = " + value, Set.of(name), "(" + value + ")");
  }

  static Piece statement(String code, String... conditions) {
    return of("", code, Set.of(conditions), code);
  }

  private static Piece of(String declares, String code, Set<String> conditions, String examined) {
    Set<String> mentions = new HashSet<>();
    Set<String> changes = new HashSet<>();
    NodeUtil.visitPreOrder(
        Closure.parse(examined),
        node -> {
          if (node.isName() && !isFunctionsName(node)) {
            mentions.add(node.getString());
            if (NodeUtil.isLValue(node)) {
              changes.add(node.getString());
            }
          } else if (namesProperty(node)) {
            mentions.add("." + node.getString());
          }
        });
    return new Piece(declares, code, conditions, mentions, changes);
  }

  private static boolean isFunctionsName(Node name) {
    return name.getParent().isFunction() && name.getPrevious() == null;
  }

  private static boolean namesProperty(Node node) {
    return switch (node.getToken()) {
      case GETPROP, OPTCHAIN_GETPROP, STRING_KEY, MEMBER_FUNCTION_DEF, GETTER_DEF, SETTER_DEF ->
          true;
      default -> false;
    };
  }
}
