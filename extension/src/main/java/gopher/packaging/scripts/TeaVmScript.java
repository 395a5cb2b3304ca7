package gopher.packaging.scripts;

import static gopher.packaging.scripts.Closure.print;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Cuts TeaVM's unminified output into {@link Piece}s. TeaVM lists all classes, methods and strings
 * in tables, through which everything reaches everything, so each entry becomes a statement.
 */
final class TeaVmScript {
  private final List<Piece> functions = new ArrayList<>();
  private final List<Piece> pieces = new ArrayList<>();
  private final Lambdas lambdas = new Lambdas(pieces);

  private TeaVmScript() {}

  /** In an order in which they can run. The last one starts the program. */
  static List<Piece> read(String source) {
    String named =
        Lambdas.throughFactories(source).replaceAll("\\$rt_s\\((\\d+)\\)", "\\$rt_string$1");
    Node wrapper = Closure.parse(named).getLastChild().getFirstFirstChild();
    TeaVmScript script = new TeaVmScript();
    NodeUtil.getFunctionBody(wrapper).children().forEach(script::addStatement);
    script.pieces.addAll(0, script.functions);
    return script.pieces;
  }

  private void addStatement(Node statement) {
    Node first = statement.getFirstChild();
    Node callee = first.isCall() ? first.getFirstChild() : first;
    if (statement.isLet()) {
      for (Node name : statement.children()) {
        pieces.add(
            Piece.variable(
                name.getString(), name.hasChildren() ? print(name.getFirstChild()) : "void 0"));
      }
    } else if (statement.isFunction()) {
      functions.add(Piece.variable(first.getString(), print(statement)));
    } else if (callee.matchesName("$rt_metadata")) {
      for (Iterator<Node> table = first.getLastChild().children().iterator(); table.hasNext(); ) {
        addClass(ClassRow.take(table));
      }
    } else if (callee.matchesName("$rt_stringPool")) {
      addStrings(first.getLastChild());
    } else if (callee.isArrowFunction()) {
      addExports(NodeUtil.getFunctionBody(callee));
    } else if (first.isAssign() && first.getFirstChild().matchesName("main")) {
      pieces.add(Piece.statement(print(first.getLastChild()) + "()"));
    } else {
      pieces.add(Piece.statement(print(statement)));
    }
  }

  private void addClass(ClassRow row) {
    lambdas.addFactory(row);
    pieces.add(row.declaring(row.name()));
    row.methods()
        .forEach(
            (member, function) ->
                pieces.add(
                    Piece.statement(
                        row.name() + ".prototype" + member + " = " + function,
                        row.name(),
                        member)));
  }

  private void addStrings(Node table) {
    int index = 0;
    for (Node text : table.children()) {
      pieces.add(Piece.variable("$rt_string" + index++, "$rt_str(" + print(text) + ")"));
    }
  }

  /**
   * The methods that JavaScript calls: {@code c = Type.prototype}, then {@code c.name = method}.
   */
  private void addExports(Node block) {
    String type = "";
    for (Node line = block.getSecondChild(); line != null; line = line.getNext()) {
      Node target = line.getFirstFirstChild();
      Node value = target.getNext();
      if (target.isName()) {
        type = value.getFirstChild().getString();
        lambdas.requireOwnClass(type);
      } else {
        pieces.add(
            Piece.statement(
                type + ".prototype." + target.getString() + " = " + print(value), type));
      }
    }
  }
}
