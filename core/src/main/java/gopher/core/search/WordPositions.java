package gopher.core.search;

/**
 * One word's positions. They are stored as their count, a table of leaps and the gaps between them.
 * The table lets a search pass over most of the gaps.
 */
final class WordPositions implements Positions {
  private static final int GAPS_A_LEAP = 32;

  private final int count;
  private final Varints.Reader gaps;

  /** The position that each leap lands on, from 0 to {@link #END}, and where its gaps go on. */
  private final int[] leapPositions;

  private final int[] leapOffsets;
  private int leap;
  private int position;

  WordPositions(Varints.Reader run) {
    count = run.read();
    int leaps = count / GAPS_A_LEAP;
    leapPositions = new int[leaps + 2];
    leapOffsets = new int[leaps + 1];
    for (int i = 1; i <= leaps; i++) {
      leapPositions[i] = leapPositions[i - 1] + run.read();
      leapOffsets[i] = leapOffsets[i - 1] + run.read();
    }
    leapPositions[leaps + 1] = END;
    gaps = run.readRun();
    position = gaps.read();
  }

  /**
   * Writes the rising positions from index {@code from} up to {@code to}, using {@code gaps} on the
   * way.
   */
  static void write(int[] positions, int from, int to, Varints.Writer run, Varints.Writer gaps) {
    run.write(to - from);
    int previous = 0;
    int leapPosition = 0;
    int leapOffset = 0;
    for (int i = from; i < to; i++) {
      gaps.write(positions[i] - previous);
      previous = positions[i];
      if ((i - from + 1) % GAPS_A_LEAP == 0) {
        run.write(previous - leapPosition);
        run.write(gaps.size() - leapOffset);
        leapPosition = previous;
        leapOffset = gaps.size();
      }
    }
    run.drain(gaps);
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public int seek(int target) {
    if (position < target) {
      if (target > leapPositions[leap + 1]) {
        leapTowards(target);
      }
      position = gaps.addUpTo(position, target, END);
    }
    return position;
  }

  private void leapTowards(int target) {
    int[] landings = leapPositions;
    int next = leap + 1;
    while (landings[next + 1] < target) {
      next++;
    }
    leap = next;
    position = landings[next];
    gaps.moveTo(leapOffsets[next]);
  }

  /** Sets a bit for each position that is left. */
  void drainInto(int[] bits) {
    int at = position;
    bits[at >> 5] |= 1 << at;
    while (gaps.hasMore()) {
      at += gaps.read();
      bits[at >> 5] |= 1 << at;
    }
  }
}
