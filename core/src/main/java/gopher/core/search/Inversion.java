package gopher.core.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A segment's positions, grouped by their word in a counting sort, and written out as runs. */
final class Inversion {
  /** The word number of the position after a title or a body. */
  static final int GAP = -1;

  private final int[] wordAt;
  private final Vocabulary vocabulary;
  private final List<Integer> wordsInOrder;

  /** Where each word's share of {@link #positions} starts. */
  private final int[] starts;

  private final int[] positions;

  /** For each of {@link #positions}, its post's number doubled, plus one in the title. */
  private final int[] places;

  private final Varints.Writer run = new Varints.Writer();
  private final Varints.Writer gaps = new Varints.Writer();

  Inversion(int[] wordAt, List<Segment.Entry> posts, Vocabulary vocabulary) {
    this.wordAt = wordAt;
    this.vocabulary = vocabulary;
    wordsInOrder = vocabulary.numbersInOrder();
    starts = startsOf(wordAt, vocabulary.size());
    positions = new int[wordAt.length];
    places = new int[wordAt.length];
    int[] next = Arrays.copyOf(starts, starts.length);
    int at = 0;
    for (int post = 0; post < posts.size(); post++) {
      for (Segment.Entry entry = posts.get(post); at < entry.end(); at++) {
        if (wordAt[at] != GAP) {
          int slot = next[wordAt[at]]++;
          positions[slot] = at;
          places[slot] = 2 * post + (at < entry.bodyStart() ? 1 : 0);
        }
      }
    }
  }

  /** Where each number would start if they were sorted, and then where the last would end. */
  private static int[] startsOf(int[] numbers, int distinct) {
    int[] starts = new int[distinct + 1];
    for (int number : numbers) {
      if (number != GAP) {
        starts[number + 1]++;
      }
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    return starts;
  }

  void writePosts(BlockWriter blocks) {
    for (int word : wordsInOrder) {
      int previous = 0;
      for (int slot = starts[word]; slot < starts[word + 1]; slot++) {
        int post = places[slot] >> 1;
        if (slot == starts[word] || post != previous) {
          run.write(places[slot] - 2 * previous);
          previous = post;
        }
      }
      blocks.add(vocabulary.word(word), run);
    }
  }

  void writePositions(BlockWriter blocks) {
    for (int word : wordsInOrder) {
      WordPositions.write(positions, starts[word], starts[word + 1], run, gaps);
      blocks.add(vocabulary.word(word), run);
    }
  }

  /** Gives the words that have {@link Pairs}, in order. */
  List<String> writePairs(BlockWriter blocks) {
    List<String> beginnings = new ArrayList<>();
    int[] beginningOf = new int[vocabulary.size()];
    for (int word : wordsInOrder) {
      String beginning = Pairs.beginningOf(vocabulary.word(word));
      if (beginnings.isEmpty() || !beginnings.get(beginnings.size() - 1).equals(beginning)) {
        beginnings.add(beginning);
      }
      beginningOf[word] = beginnings.size() - 1;
    }
    List<String> common = new ArrayList<>();
    for (int word : wordsInOrder) {
      if (Pairs.isCommon(starts[word + 1] - starts[word], wordAt.length)) {
        common.add(vocabulary.word(word));
        writePairs(word, beginnings, beginningOf, blocks);
      }
    }
    return common;
  }

  private void writePairs(
      int word, List<String> beginnings, int[] beginningOf, BlockWriter blocks) {
    int[] own = Arrays.copyOfRange(positions, starts[word], starts[word + 1]);
    int[] pairs = new int[own.length];
    for (int i = 0; i < own.length; i++) {
      int following = wordAt[own[i] + 1];
      pairs[i] = following == GAP ? GAP : beginningOf[following];
    }
    int[] pairStarts = startsOf(pairs, beginnings.size());
    int[] next = Arrays.copyOf(pairStarts, pairStarts.length);
    int[] grouped = new int[own.length];
    for (int i = 0; i < own.length; i++) {
      if (pairs[i] != GAP) {
        grouped[next[pairs[i]]++] = own[i];
      }
    }
    for (int pair = 0; pair < beginnings.size(); pair++) {
      if (pairStarts[pair] < pairStarts[pair + 1]) {
        WordPositions.write(grouped, pairStarts[pair], pairStarts[pair + 1], run, gaps);
        blocks.add(Pairs.of(vocabulary.word(word), beginnings.get(pair)), run);
      }
    }
  }
}
