package gopher.core.search;

import gopher.core.async.Async;
import java.util.ArrayList;
import java.util.List;

/** Finds the runs of a term's words in the blocks that a {@link BlockWriter} made. */
final class Runs {
  private Runs() {}

  static Async<List<Varints.Reader>> read(
      BlockStore blocks, Segment segment, Segment.Part part, SearchQuery.Term term) {
    return blocks.read(segment.id(), segment.blocksOf(term, part)).map(read -> of(term, read));
  }

  static List<Varints.Reader> of(SearchQuery.Term term, List<byte[]> blocks) {
    List<Varints.Reader> runs = new ArrayList<>();
    for (byte[] bytes : blocks) {
      for (Varints.Reader block = new Varints.Reader(bytes); block.hasMore(); ) {
        boolean wanted = block.readWord(term);
        Varints.Reader run = block.readRun();
        if (wanted) {
          runs.add(run);
        } else if (!runs.isEmpty()) {
          return runs; // The words are sorted, so those that match are next to each other.
        }
      }
    }
    return runs;
  }
}
