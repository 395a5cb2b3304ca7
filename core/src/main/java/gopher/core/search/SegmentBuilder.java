package gopher.core.search;

import gopher.core.json.ListView;
import gopher.core.posts.Post;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns posts into a segment. */
public final class SegmentBuilder {
  /** About 20 MB of English. It bounds the memory that indexing takes. */
  static final int FULL_POSITIONS = 3_500_000;

  private static final int BLOCK_BYTES = 16 * 1024;

  /** The word number of the position after a title or a body. */
  private static final int GAP = -1;

  private final Alphabet alphabet;
  private final Vocabulary vocabulary = new Vocabulary();
  private final List<Segment.Entry> posts = new ArrayList<>();
  private int[] wordAt = new int[1 << 12];
  private int size;

  /** A segment and its blocks, which have the same words in each part. */
  public record Built(Segment segment, List<byte[]> postBlocks, List<byte[]> positionBlocks) {
    public List<byte[]> blocks(Segment.Part part) {
      return part == Segment.Part.POSTS ? postBlocks : positionBlocks;
    }
  }

  public SegmentBuilder(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  public void add(Post post, String body) {
    addWords(post.title());
    int bodyStart = size;
    addWords(body);
    posts.add(new Segment.Entry(post.id(), (double) post.publishedMs(), bodyStart, size));
  }

  public boolean isFull() {
    return size >= FULL_POSITIONS;
  }

  private void addWords(String text) {
    Words words = new Words(text, alphabet);
    while (words.next()) {
      append(vocabulary.numberOf(words));
    }
    append(GAP);
  }

  private void append(int word) {
    if (size == wordAt.length) {
      wordAt = Arrays.copyOf(wordAt, size * 2);
    }
    wordAt[size++] = word;
  }

  public Built build(int id) {
    putNewestFirst();
    Inversion inversion = new Inversion();
    Built built =
        new Built(
            new Segment(id, posts, size, new ArrayList<>()), new ArrayList<>(), new ArrayList<>());
    Varints.Writer postBlock = new Varints.Writer();
    Varints.Writer positionBlock = new Varints.Writer();
    List<Integer> order = vocabulary.numbersInOrder();
    for (int i = 0; i < order.size(); i++) {
      int word = order.get(i);
      if (postBlock.size() == 0) {
        built.segment().firstWords().add(vocabulary.word(word));
      }
      inversion.writePosts(word, postBlock);
      inversion.writePositions(word, positionBlock);
      if (positionBlock.size() >= BLOCK_BYTES || i == order.size() - 1) {
        built.postBlocks().add(postBlock.take());
        built.positionBlocks().add(positionBlock.take());
      }
    }
    return built;
  }

  private void putNewestFirst() {
    List<Integer> order = new ArrayList<>(new ListView<>(posts.size(), number -> number));
    List<Segment.Entry> added = new ArrayList<>(posts);
    order.sort((a, b) -> Segment.Entry.newestFirst(added.get(a), added.get(b)));
    int[] moved = new int[size];
    int at = 0;
    posts.clear();
    for (int number : order) {
      Segment.Entry post = added.get(number);
      int start = number == 0 ? 0 : added.get(number - 1).end();
      int shift = at - start;
      System.arraycopy(wordAt, start, moved, at, post.end() - start);
      at = post.end() + shift;
      posts.add(new Segment.Entry(post.postId(), post.publishedMs(), post.bodyStart() + shift, at));
    }
    wordAt = moved;
  }

  /** Every position, grouped by its word in one counting sort. */
  private final class Inversion {
    private final int[] starts = new int[vocabulary.size() + 1];
    private final int[] positions = new int[size];

    /** For each of {@link #positions}, its post's number doubled, plus one in the title. */
    private final int[] places = new int[size];

    private final Varints.Writer run = new Varints.Writer();

    Inversion() {
      for (int at = 0; at < size; at++) {
        if (wordAt[at] != GAP) {
          starts[wordAt[at] + 1]++;
        }
      }
      for (int word = 1; word < starts.length; word++) {
        starts[word] += starts[word - 1];
      }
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

    void writePosts(int word, Varints.Writer block) {
      int previous = 0;
      for (int slot = starts[word]; slot < starts[word + 1]; slot++) {
        int post = places[slot] >> 1;
        if (slot == starts[word] || post != previous) {
          run.write(places[slot] - 2 * previous);
          previous = post;
        }
      }
      block.write(vocabulary.word(word));
      block.drain(run);
    }

    void writePositions(int word, Varints.Writer block) {
      int previous = 0;
      for (int slot = starts[word]; slot < starts[word + 1]; slot++) {
        run.write(positions[slot] - previous);
        previous = positions[slot];
      }
      block.write(vocabulary.word(word));
      block.drain(run);
    }
  }
}
