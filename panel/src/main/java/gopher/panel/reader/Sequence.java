package gopher.panel.reader;

import gopher.core.async.Async;
import gopher.core.reading.Series;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order that Prev and Next follow. */
public interface Sequence {
  /** The posts in order, as far as the one after {@code currentId} at least. */
  Async<List<String>> postIds(String currentId);

  /** Null for a list that is not a series, such as the inbox. */
  default @Nullable Series series() {
    return null;
  }

  /** The reader now shows this post. */
  default void reached(String postId) {}
}
