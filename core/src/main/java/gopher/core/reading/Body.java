package gopher.core.reading;

import java.util.List;

/** What can be shown of a post's text. */
public sealed interface Body {
  record Shown(List<Markup> blocks) implements Body {}

  /** Why there is nothing to show. */
  enum Missing implements Body {
    EMPTY,
    TOO_LONG,
    TOO_DEEP,
    UNREADABLE
  }
}
