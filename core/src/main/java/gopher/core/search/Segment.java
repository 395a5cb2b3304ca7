package gopher.core.search;

import gopher.core.json.Json;
import gopher.core.json.ListView;
import gopher.core.json.Named;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The small part of a segment, which is kept in memory. The words of its posts are numbered in one
 * sequence of positions, with a gap after each title and body so that no phrase spans two.
 *
 * @param posts the newest first
 * @param firstWords the first word of each block
 */
public record Segment(int id, List<Entry> posts, int positions, List<String> firstWords) {
  /** Each block is stored twice over, as a list of words and for each a run of numbers. */
  public enum Part implements Named {
    /** The gaps between the posts that hold the word, doubled, plus one if the title does. */
    POSTS,
    /** The gaps between its positions. Only phrases need them. */
    POSITIONS
  }

  /** A post, whose title takes the positions before {@code bodyStart}. */
  public record Entry(String postId, double publishedMs, int bodyStart, int end) {
    static int newestFirst(Entry a, Entry b) {
      int byDate = Double.compare(b.publishedMs, a.publishedMs);
      return byDate != 0 ? byDate : b.postId.compareTo(a.postId);
    }
  }

  /** The blocks from {@code first} up to and including {@code last}. */
  public record Span(int first, int last) {}

  Span blocksOf(SearchQuery.Term term) {
    int found = Collections.binarySearch(firstWords, term.text());
    int first = found >= 0 ? found : Math.max(0, -found - 2);
    int last = first;
    while (last + 1 < firstWords.size() && term.matches(firstWords.get(last + 1))) {
      last++;
    }
    return new Span(first, last);
  }

  /** Copies nothing, since a search looks at few of the posts and words. */
  public static Segment fromJson(Json stored) {
    List<String> ids = stored.get("postIds").view(Json::text);
    List<Json> numbers = stored.get("numbers").view(number -> number);
    List<Entry> posts =
        new ListView<>(
            ids.size(),
            i ->
                new Entry(
                    ids.get(i),
                    numbers.get(3 * i).number(),
                    numbers.get(3 * i + 1).asInt(),
                    numbers.get(3 * i + 2).asInt()));
    return new Segment(
        stored.get("id").asInt(),
        posts,
        stored.get("positions").asInt(),
        stored.get("firstWords").view(Json::text));
  }

  /** Flat lists load several times faster than an object for each post. */
  public Json toJson() {
    List<Json> numbers = new ArrayList<>();
    for (Entry post : posts) {
      numbers.add(Json.of(post.publishedMs()));
      numbers.add(Json.of(post.bodyStart()));
      numbers.add(Json.of(post.end()));
    }
    return Json.object()
        .put("id", id)
        .put("postIds", Json.array(posts, post -> Json.of(post.postId())))
        .put("numbers", Json.array(numbers, number -> number))
        .put("positions", positions)
        .put("firstWords", Json.array(firstWords, Json::of));
  }
}
