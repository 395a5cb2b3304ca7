package gopher.core.search;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * The best matches of a query: those in titles first, then the newest.
 *
 * @param total how many posts match, of which at most {@link #MAX} are listed
 */
public record Hits(List<String> postIds, int total) {
  public static final int MAX = 1_000;

  public static Async<Hits> find(SearchQuery query, Manifest manifest, BlockStore blocks) {
    Ranking ranking = new Ranking();
    List<Async<Unit>> searches = new ArrayList<>();
    // Later segments tend to hold newer posts, and meeting those first spares the ranking work.
    for (int i = manifest.listings().size() - 1; i >= 0 && !query.phrases().isEmpty(); i--) {
      Manifest.Listing listing = manifest.listings().get(i);
      List<Async<Matches>> phrases = new ArrayList<>();
      for (List<SearchQuery.Term> phrase : query.phrases()) {
        phrases.add(Matches.find(phrase, listing.segment(), blocks));
      }
      searches.add(Async.all(phrases).accept(found -> ranking.offer(listing, found)));
    }
    return Async.all(searches).map(done -> ranking.hits());
  }

  private static final class Ranking {
    private final Newest inTitles = new Newest();
    private final Newest inBodies = new Newest();
    private int total;

    void offer(Manifest.Listing listing, List<Matches> phrases) {
      Matches all = phrases.get(0);
      phrases.forEach(all::retain);
      List<Segment.Entry> posts = listing.segment().posts();
      Set<String> outdated = listing.outdated();
      for (int post = posts.size() - 1; post >= 0; post--) {
        if (all.includes(post)
            && (outdated.isEmpty() || !outdated.contains(posts.get(post).postId()))) {
          total++;
          (all.inTitle(post) ? inTitles : inBodies).offer(posts.get(post));
        }
      }
    }

    Hits hits() {
      List<String> ids = inTitles.drain();
      ids.addAll(inBodies.drain());
      return new Hits(ids.subList(0, Math.min(MAX, ids.size())), total);
    }
  }

  /** Keeps the newest {@link #MAX} of the posts that it is offered. */
  private static final class Newest {
    private final PriorityQueue<Segment.Entry> oldestFirst = new PriorityQueue<>(Newest::compare);

    private static int compare(Segment.Entry a, Segment.Entry b) {
      int byDate = Double.compare(a.publishedMs(), b.publishedMs());
      return byDate != 0 ? byDate : a.postId().compareTo(b.postId());
    }

    void offer(Segment.Entry post) {
      if (oldestFirst.size() < MAX) {
        oldestFirst.add(post);
      } else if (compare(post, oldestFirst.element()) > 0) {
        oldestFirst.remove();
        oldestFirst.add(post);
      }
    }

    List<String> drain() {
      List<String> ids = new ArrayList<>();
      while (!oldestFirst.isEmpty()) {
        ids.add(oldestFirst.remove().postId());
      }
      Collections.reverse(ids);
      return ids;
    }
  }
}
