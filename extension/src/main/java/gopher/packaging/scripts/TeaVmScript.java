package gopher.packaging.scripts;

import static gopher.packaging.scripts.Closure.print;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * Cuts TeaVM's unminified output into {@link Piece}s. TeaVM lists all classes, methods and strings
 * in tables, through which everything reaches everything, so each entry becomes a statement.
 */
final class TeaVmScript {
  private final List<Piece> functions = new ArrayList<>(List.of(Declarations.FUNCTION));
  private final List<Piece> pieces = new ArrayList<>();
  private final Lambdas lambdas = new Lambdas(pieces);

  private final Interfaces interfaces;

  private TeaVmScript(Node program) {
    List<ClassRow> rows = new ArrayList<>();
    Set<String> namedInCode = new HashSet<>();
    for (Node statement : program.children()) {
      if (calls(statement, "$rt_metadata")) {
        rows.addAll(rowsOf(statement));
      } else {
        NodeUtil.visitPreOrder(
            statement,
            node -> {
              if (node.isName() && !node.getParent().isLet()) {
                namedInCode.add(node.getString());
              }
            });
      }
    }
    interfaces = new Interfaces(rows, namedInCode);
  }

  /** In an order in which they can run. The last one starts the program. */
  static List<Piece> read(String source) {
    String named =
        Lambdas.throughFactories(IdleCode.strip(source))
            .replaceAll("\\$rt_s\\((\\d+)\\)", "\\$rt_string$1");
    Node wrapper = Closure.parse(named).getLastChild().getFirstFirstChild();
    Node program = NodeUtil.getFunctionBody(wrapper);
    TeaVmScript script = new TeaVmScript(program);
    program.children().forEach(script::addStatement);
    script.pieces.addAll(0, script.functions);
    return script.pieces;
  }

  private void addStatement(Node statement) {
    Node first = statement.getFirstChild();
    if (statement.isLet()) {
      for (Node name : statement.children()) {
        pieces.add(
            Piece.variable(
                name.getString(), name.hasChildren() ? print(name.getFirstChild()) : "void 0"));
      }
    } else if (statement.isFunction()) {
      functions.add(Piece.variable(first.getString(), print(statement)));
    } else if (calls(statement, "$rt_metadata")) {
      rowsOf(statement).forEach(row -> addClass(interfaces.pruned(row)));
    } else if (calls(statement, "$rt_stringPool")) {
      addStrings(first.getLastChild());
    } else if (first.isCall() && first.getFirstChild().isArrowFunction()) {
      addExports(NodeUtil.getFunctionBody(first.getFirstChild()));
    } else if (first.isAssign() && first.getFirstChild().matchesName("main")) {
      pieces.add(Piece.statement(print(first.getLastChild()) + "()"));
    } else {
      pieces.add(Piece.statement(print(statement)));
    }
  }

  private static boolean calls(Node statement, String function) {
    return NodeUtil.isExprCall(statement) && statement.getFirstFirstChild().matchesName(function);
  }

  private static List<ClassRow> rowsOf(Node statement) {
    List<ClassRow> rows = new ArrayList<>();
    for (Iterator<Node> table = statement.getFirstChild().getLastChild().children().iterator();
        table.hasNext(); ) {
      rows.add(ClassRow.take(table));
    }
    return rows;
  }

  private void addClass(ClassRow row) {
    lambdas.addFactory(row);
    pieces.add(Declarations.of(row, row.name()));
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
