package gopher.core.search;

import java.util.ArrayList;
import java.util.List;

/**
 * The positions of all the words that a prefix stands for. The few common ones keep their cursors,
 * which can leap, and the many others are merged as one bit for each position.
 */
final class PrefixPositions implements Positions {
  private final Positions[] common;
  private final int[] bits;
  private int count;
  private int nextBit = -1;

  PrefixPositions(List<Varints.Reader> runs, Segment segment) {
    int positions = segment.positions();
    bits = new int[(positions >> 5) + 1];
    List<Positions> cursors = new ArrayList<>();
    for (Varints.Reader run : runs) {
      WordPositions word = new WordPositions(run);
      count += word.count();
      if (Pairs.isCommon(word.count(), positions)) {
        cursors.add(word);
      } else {
        word.drainInto(bits);
      }
    }
    common = cursors.toArray(new Positions[0]);
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public int seek(int target) {
    if (nextBit < target) {
      nextBit = firstBit(target);
    }
    int first = nextBit;
    for (Positions word : common) {
      first = Math.min(first, word.seek(target));
    }
    return first;
  }

  private int firstBit(int from) {
    for (int at = from; at >> 5 < bits.length; at = (at | 31) + 1) {
      int ahead = bits[at >> 5] >>> at;
      if (ahead != 0) {
        return at + Integer.numberOfTrailingZeros(ahead);
      }
    }
    return END;
  }
}
