package gopher.panel.reader;

import gopher.core.posts.Post;
import gopher.core.posts.PostContent;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Body;
import gopher.core.reading.Bookmark;
import gopher.core.reading.Series;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the reader needs to draw a post.
 *
 * @param series the series that the post is read in, or else that of its bookmark, or else the one
 *     it most plainly belongs to
 * @param collections the collections that hold the post
 * @param bookmark where the user stopped, if that was in this post and is to be kept
 */
record Reading(
    StoredPost stored,
    PostContent content,
    Body body,
    Series series,
    List<Series> collections,
    Sequence sequence,
    Visit visit,
    @Nullable Bookmark bookmark) {
  /** Why the user came to the post. */
  enum Visit {
    /** By a title, a link or Prev, which may be only to check something. */
    LOOK,
    /** By Continue or Next. */
    READ_ON
  }

  Post post() {
    return stored.post();
  }

  /** The same visit, once more of the post has arrived. */
  Reading with(StoredPost fuller, PostContent parts) {
    return new Reading(
        fuller, parts, Bodies.of(parts), series, collections, sequence, visit, bookmark);
  }

  /** False if Prev and Next follow a list such as the inbox. */
  boolean inSeries() {
    return sequence.series() != null;
  }
}
