package gopher.packaging.scripts;

import java.util.List;

/** What TeaVM's output does at every start, or for every object, to no effect. */
final class IdleCode {
  private static final List<String> STATEMENTS =
      List.of(
          // The one reader of an identity takes a missing hash for a zero one.
          "this\\.\\$id\\$ = 0;",
          "jl_Record\\.call\\(\\w+\\);",
          // For a debugger.
          "jl_Object\\.prototype\\.(toString|__teavm_class__) = function\\(\\) \\{[^}]*};",
          // For reflection.
          "meta\\.valueToObject = [^;]*;",
          "\\$rt_packages\\(\\[[^]]*]\\);");

  private IdleCode() {}

  static String strip(String source) {
    return source
        .replaceAll(String.join("|", STATEMENTS), "")
        // This only marks the class for reflection, but would keep one that has no instances.
        .replaceAll("\\$rt_eraseClinit\\([\\w$]+\\)", "\\$rt_eraseClinit({})");
  }
}
