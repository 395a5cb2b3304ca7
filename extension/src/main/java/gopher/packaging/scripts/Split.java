package gopher.packaging.scripts;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * A program in two parts: what a start can reach, and what only {@code Deferred} work can. What
 * neither reaches is left out.
 */
record Split(List<Piece> start, List<Piece> rest) {
  static final String DEFERRED_CALL = ".$runDeferred";

  static Split of(List<Piece> program) {
    Set<String> atStart = reach(program, Set.of(DEFERRED_CALL));
    Set<String> ever = reach(program, Set.of());
    Split split = new Split(new ArrayList<>(), new ArrayList<>());
    for (Piece piece : program) {
      if (atStart.containsAll(piece.conditions())) {
        split.start.add(piece);
      } else if (ever.containsAll(piece.conditions())) {
        split.rest.add(piece);
      }
    }
    return split;
  }

  /**
   * One source for each part, each in a function, since browsers are slow to declare many globals.
   * The second gets a copy of what it uses of the first. Variables that change must be global.
   */
  List<String> sources() {
    if (rest.isEmpty()) {
      return List.of(scoped("", start, Set.of()));
    }
    Set<String> copied = gather(start, piece -> Set.of(piece.declares()));
    copied.retainAll(gather(rest, Piece::mentions));
    Set<String> global = gather(start, Piece::changes);
    global.addAll(gather(rest, Piece::changes));
    global.retainAll(copied);
    copied.removeAll(global);
    String list = "[" + String.join(",", copied) + "]";
    return List.of(
        global.stream().map(name -> "let " + name + ";").collect(joining())
            + "let $rt_shared;"
            + scoped("$rt_shared = () => " + list, start, global),
        scoped("var " + list + " = $rt_shared()", rest, global));
  }

  private static String scoped(String first, List<Piece> part, Set<String> global) {
    return part.stream()
        .map(
            piece ->
                (piece.declares().isEmpty() || global.contains(piece.declares()) ? "" : "var ")
                    + piece.code())
        .collect(joining(";\n", "(function () {" + first + ";\n", "})();"));
  }

  private static Set<String> gather(List<Piece> part, Function<Piece, Set<String>> names) {
    Set<String> all = new TreeSet<>();
    part.forEach(piece -> all.addAll(names.apply(piece)));
    return all;
  }

  /** All that the needed pieces mention, without following {@code ignored}. */
  private static Set<String> reach(List<Piece> program, Set<String> ignored) {
    Set<String> mentioned = new HashSet<>();
    for (int known = -1; known != mentioned.size(); ) {
      known = mentioned.size();
      for (Piece piece : program) {
        if (mentioned.containsAll(piece.conditions())) {
          mentioned.addAll(piece.mentions());
          mentioned.removeAll(ignored);
        }
      }
    }
    return mentioned;
  }
}
