package gopher.core.search;

import java.util.List;

/** A cursor over the positions at which a term stands in a segment. */
interface Positions {
  /** Lies after every position, with room to add the length of a phrase. */
  int END = 1 << 30;

  /** Of the words that the term stands for, of which there must be one at least. */
  static Positions of(List<Varints.Reader> runs, Segment segment) {
    return runs.size() == 1 ? new WordPositions(runs.get(0)) : new PrefixPositions(runs, segment);
  }

  /** Moves on to the first position that is at least {@code target}, or else to {@link #END}. */
  int seek(int target);

  int count();
}
