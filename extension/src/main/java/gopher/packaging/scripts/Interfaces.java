package gopher.packaging.scripts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** An interface has no code, so a class need only declare those that the program tests for. */
final class Interfaces {
  private final Map<String, List<String>> declared = new HashMap<>();
  private final Set<String> namedInCode;

  Interfaces(List<ClassRow> rows, Set<String> namedInCode) {
    rows.forEach(row -> declared.put(row.name(), row.interfaces()));
    this.namedInCode = namedInCode;
  }

  ClassRow pruned(ClassRow row) {
    return row.withInterfaces(
        inherited(row.name()).filter(namedInCode::contains).distinct().toList());
  }

  private Stream<String> inherited(String type) {
    return declared.getOrDefault(type, List.of()).stream()
        .flatMap(each -> Stream.concat(Stream.of(each), inherited(each)));
  }
}
