package gopher.core.sync;

import gopher.core.json.Json;
import gopher.core.patreon.Cursor;
import gopher.core.patreon.Fault;
import gopher.core.patreon.PostPage;
import gopher.core.posts.FetchedPost;
import gopher.core.posts.Post;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass down a list, newest first, that a later worker can carry on. */
final class Walk {
  private static final int SMALLEST_PAGE = 5;
  private static final int MAX_SETBACKS = 5;
  private static final double LEAST_SHARE_OF_TOTAL = 0.8;

  /** Where a page leaves the walk. */
  enum Progress {
    MORE,
    /** It reached its target, or the list ended. */
    DONE,
    /** The list's first page has no posts. */
    EMPTY,
    /** It must end, but the list may not have: the page was empty or brought nothing older. */
    STUCK
  }

  /** The walk ends once it is back at this time. */
  final long targetMs;

  Cursor cursor = Cursor.TOP;
  int pageSize;
  int pages;
  int posts;

  /** The times of the newest and of the last post so far. They mean nothing before a page. */
  long topMs;

  long reachedMs;

  /** The posts read at {@code reachedMs}, which tell a repeat from others of the same second. */
  private final List<String> edgeIds = new ArrayList<>();

  /** Faults since the walk last got deeper than ever, and how many posts deep that was. */
  private int setbacks;

  private int mostPosts;

  Walk(long targetMs, int pageSize) {
    this.targetMs = targetMs;
    this.pageSize = pageSize;
  }

  /**
   * Judges by a page's last post, so a pinned post at its top does no harm.
   *
   * @param known the page's posts that the library already had
   */
  Progress advance(PostPage page, Set<String> known, @Nullable Integer total, long serverNowMs) {
    if (page.posts().isEmpty()) {
      if (page.next() != null) {
        return Progress.STUCK;
      }
      if (pages == 0) {
        return Progress.EMPTY;
      }
      return total != null && posts < total ? Progress.STUCK : Progress.DONE;
    }
    Post last = page.posts().get(page.posts().size() - 1).post();
    boolean deeper =
        pages == 0
            || last.publishedMs() < reachedMs
            || (last.publishedMs() == reachedMs && !edgeIds.contains(last.id()));
    if (deeper) {
      take(page, last.publishedMs(), serverNowMs);
    }
    if (last.publishedMs() < targetMs
        || (last.publishedMs() == targetMs && known.contains(last.id()))) {
      return Progress.DONE;
    }
    Cursor next = page.next();
    if (next == null) {
      return agreesWithTotal(page, total) ? Progress.DONE : Progress.STUCK;
    }
    if (!deeper || next.isTop()) {
      return Progress.STUCK;
    }
    cursor = next;
    return Progress.MORE;
  }

  /**
   * A total may count posts that are never listed, so only a wide miss disproves an end. After a
   * full page any miss does, since a lost cursor is then the likelier cause.
   */
  private boolean agreesWithTotal(PostPage page, @Nullable Integer total) {
    int size = page.posts().size();
    return total == null
        || (total >= size && posts >= (size >= pageSize ? total : total * LEAST_SHARE_OF_TOTAL));
  }

  private void take(PostPage page, long lastMs, long serverNowMs) {

    if (lastMs != reachedMs) {
      edgeIds.clear();
    }
    for (FetchedPost fetched : page.posts()) {
      if (pages == 0) {
        // A date in the future must not hide the posts that are published before it.
        topMs = Math.max(topMs, Math.min(fetched.post().publishedMs(), serverNowMs));
      }
      if (fetched.post().publishedMs() == lastMs) {
        edgeIds.add(fetched.post().id());
      }
    }
    reachedMs = lastMs;
    pages++;
    posts += page.posts().size();
    if (posts > mostPosts) {
      mostPosts = posts;
      setbacks = 0;
    }
  }

  /** Changes what it will ask, if that can get past the fault. False means give up. */
  boolean adaptTo(Fault fault) {
    Fault.Kind kind = fault.kind();
    setbacks++;
    boolean hopeless =
        setbacks > MAX_SETBACKS
            || (pages == 0 && kind != Fault.Kind.TOO_MUCH && kind != Fault.Kind.SERVER);
    if (hopeless) {
      setbacks = 0;
      return false;
    }
    if (kind == Fault.Kind.TOO_MUCH) {
      pageSize = Math.max(SMALLEST_PAGE, pageSize / 2);
    } else if (kind == Fault.Kind.CURSOR_EXPIRED || kind == Fault.Kind.NOT_FOUND) {
      restart(); // The status of an expired cursor is unknown, and "gone" would be a natural one.
    }
    return true;
  }

  /** Cursors cannot name a date, so the only way back in is from the top. */
  void restart() {
    cursor = Cursor.TOP;
    pages = 0;
    posts = 0;
    edgeIds.clear();
  }

  int mostPosts() {
    return mostPosts;
  }

  static Walk fromJson(Json stored) {
    Walk walk = new Walk(stored.get("targetMs").asLong(), stored.get("pageSize").asInt());
    walk.cursor = new Cursor(stored.get("cursor").text());
    walk.pages = stored.get("pages").asInt();
    walk.posts = stored.get("posts").asInt();
    walk.topMs = stored.get("topMs").asLong();
    walk.reachedMs = stored.get("reachedMs").asLong();
    walk.edgeIds.addAll(stored.get("edgeIds").texts());
    walk.setbacks = stored.get("setbacks").asInt();
    walk.mostPosts = stored.get("mostPosts").asInt();
    return walk;
  }

  Json toJson() {
    return Json.object()
        .put("targetMs", targetMs)
        .put("pageSize", pageSize)
        .put("cursor", cursor.value())
        .put("pages", pages)
        .put("posts", posts)
        .put("topMs", topMs)
        .put("reachedMs", reachedMs)
        .put("edgeIds", Json.ofTexts(edgeIds))
        .put("setbacks", setbacks)
        .put("mostPosts", mostPosts);
  }
}
