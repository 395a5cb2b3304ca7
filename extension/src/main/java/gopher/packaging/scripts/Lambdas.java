package gopher.packaging.scripts;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * TeaVM makes a class of each lambda, and these are half of all that a script sets up as it starts.
 * Here the lambdas of one interface share a class, whose instances hold the function to call.
 */
final class Lambdas {
  private static final String CLASS_NAME = "[\\w$]+\\$lambda\\$_\\d+_\\d+";
  private static final Pattern CREATION =
      Pattern.compile("\\bnew (" + CLASS_NAME + ")(?![\\w$])(\\(\\))?");
  private static final Pattern METHOD = Pattern.compile("\\$rt_wrapFunction(\\d)\\(([\\w$]+)\\)");

  private final List<Piece> pieces;
  private final Map<String, String> sharedClasses = new HashMap<>();
  private final Set<String> replaced = new HashSet<>();

  Lambdas(List<Piece> pieces) {
    this.pieces = pieces;
  }

  /**
   * Has every lambda made by a function, which {@link #addFactory} supplies and Closure inlines.
   */
  static String throughFactories(String source) {
    return CREATION.matcher(source).replaceAll("$1\\$new()");
  }

  void addFactory(ClassRow row) {
    if (row.name().matches(CLASS_NAME)) {
      pieces.add(Piece.variable(row.name() + "$new", "() => " + creation(row)));
    }
  }

  void requireOwnClass(String type) {
    if (replaced.contains(type)) {
      throw new IllegalStateException(type + " is called from both Java and JavaScript");
    }
  }

  private String creation(ClassRow row) {
    String member = String.join("", row.methods().keySet());
    Matcher method = METHOD.matcher(String.join("", row.methods().values()));
    // A deferred lambda must not mention its code where it is made.
    if (!method.matches() || member.equals(Split.DEFERRED_CALL)) {
      return "new " + row.name();
    }
    replaced.add(row.name());
    String shared =
        sharedClasses.computeIfAbsent(
            Declarations.traits(row) + member,
            shape -> addSharedClass(row, member, Integer.parseInt(method.group(1))));
    return "new " + shared + "(" + method.group(2) + ")";
  }

  private String addSharedClass(ClassRow row, String member, int arity) {
    String type = "$rt_lambda" + sharedClasses.size();
    String parameters =
        IntStream.range(0, arity).mapToObj(index -> "p" + index).collect(joining(","));
    pieces.add(Piece.variable(type, "function (body) { this.$rt_body = body; }"));
    pieces.add(Declarations.of(row, type));
    pieces.add(
        Piece.statement(
            "%s.prototype%s = function (%3$s) { return this.$rt_body(this, %3$s); }"
                .formatted(type, member, parameters),
            type));
    return type;
  }
}
