package gopher.core.search;

import java.util.ArrayList;
import java.util.List;

/** One part of a segment as it is written: words in order, each with its run, cut into blocks. */
final class BlockWriter {
  private final int closingBytes;
  private final List<String> firstWords = new ArrayList<>();
  private final List<byte[]> closed = new ArrayList<>();
  private final Varints.Writer open = new Varints.Writer();

  BlockWriter(int closingBytes) {
    this.closingBytes = closingBytes;
  }

  /** Empties {@code run}. */
  void add(String word, Varints.Writer run) {
    if (open.size() == 0) {
      firstWords.add(word);
    }
    open.write(word);
    open.drain(run);
    if (open.size() >= closingBytes) {
      closed.add(open.take());
    }
  }

  List<String> firstWords() {
    return firstWords;
  }

  List<byte[]> finish() {
    if (open.size() > 0) {
      closed.add(open.take());
    }
    return closed;
  }
}
