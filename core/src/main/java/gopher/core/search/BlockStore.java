package gopher.core.search;

import gopher.core.async.Async;
import java.util.List;

/** The stored blocks of the index. */
public interface BlockStore {
  Async<List<byte[]>> read(int segmentId, Segment.Span span);
}
