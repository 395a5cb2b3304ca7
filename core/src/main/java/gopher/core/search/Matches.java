package gopher.core.search;

import gopher.core.async.Async;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which posts of one segment hold a phrase, or all of several. */
final class Matches {
  private final Segment segment;
  private final BitSet anywhere;
  private final BitSet inTitle;

  private Matches(Segment segment) {
    this.segment = segment;
    anywhere = new BitSet(segment.posts().size());
    inTitle = new BitSet(segment.posts().size());
  }

  static Async<Matches> find(List<SearchQuery.Term> phrase, Segment segment, BlockStore blocks) {
    Segment.Part part = phrase.size() == 1 ? Segment.Part.POSTS : Segment.Part.POSITIONS;
    List<Async<List<Varints.Reader>>> runs = new ArrayList<>();
    for (SearchQuery.Term term : phrase) {
      runs.add(
          blocks.read(segment.id(), part, segment.blocksOf(term)).map(read -> runsOf(term, read)));
    }
    return Async.all(runs)
        .map(
            found ->
                part == Segment.Part.POSTS
                    ? ofWord(segment, found.get(0))
                    : ofPhrase(segment, found));
  }

  int count() {
    return anywhere.cardinality();
  }

  BitSet inTitle() {
    return inTitle;
  }

  BitSet notInTitle() {
    BitSet rest = new BitSet(segment.posts().size());
    rest.or(anywhere);
    rest.andNot(inTitle);
    return rest;
  }

  void retain(Matches other) {
    anywhere.and(other.anywhere);
    inTitle.and(other.inTitle);
  }

  void exclude(Set<String> postIds) {
    if (postIds.isEmpty()) {
      return;
    }
    for (int post = anywhere.nextSetBit(0); post >= 0; post = anywhere.nextSetBit(post + 1)) {
      if (postIds.contains(segment.posts().get(post).postId())) {
        anywhere.clear(post);
        inTitle.clear(post);
      }
    }
  }

  private static List<Varints.Reader> runsOf(SearchQuery.Term term, List<byte[]> blocks) {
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

  private static Matches ofWord(Segment segment, List<Varints.Reader> runs) {
    Matches matches = new Matches(segment);
    for (Varints.Reader run : runs) {
      for (int post = 0; run.hasMore(); ) {
        int step = run.read();
        post += step >> 1;
        matches.anywhere.set(post);
        if ((step & 1) != 0) {
          matches.inTitle.set(post);
        }
      }
    }
    return matches;
  }

  private static Matches ofPhrase(Segment segment, List<List<Varints.Reader>> terms) {
    int[] ends = null;
    for (List<Varints.Reader> runs : terms) {
      ends = following(ends, runs, segment.positions());
    }
    Matches matches = new Matches(segment);
    int start = 0;
    for (int post = 0; ends != null && post < segment.posts().size(); post++) {
      Segment.Entry entry = segment.posts().get(post);
      int first = firstBit(ends, start, entry.end());
      if (first < entry.end()) {
        matches.anywhere.set(post);
      }
      if (first < entry.bodyStart()) {
        matches.inTitle.set(post);
      }
      start = entry.end();
    }
    return matches;
  }

  /** A bit for each position in {@code runs} that comes right after one in {@code before}. */
  private static int[] following(
      int @Nullable [] before, List<Varints.Reader> runs, int positions) {
    int[] bits = new int[(positions >> 5) + 1];
    for (Varints.Reader run : runs) {
      for (int at = 0; run.hasMore(); ) {
        at += run.read();
        if (before == null || (at > 0 && isSet(before, at - 1))) {
          bits[at >> 5] |= 1 << at;
        }
      }
    }
    return bits;
  }

  /** The first set bit from {@code start} on, or {@code end} or more if none comes before it. */
  private static int firstBit(int[] bits, int start, int end) {
    int at = start;
    while (at < end && !isSet(bits, at)) {
      at = bits[at >> 5] >>> at == 0 ? (at | 31) + 1 : at + 1;
    }
    return at;
  }

  private static boolean isSet(int[] bits, int at) {
    return (bits[at >> 5] & (1 << at)) != 0;
  }
}
