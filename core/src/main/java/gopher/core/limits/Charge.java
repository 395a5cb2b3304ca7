package gopher.core.limits;

import java.util.List;

/** One unit taken from each of {@code rules}. It keeps them, since the user may change theirs. */
public record Charge(Moment at, List<Rule> rules) {}
