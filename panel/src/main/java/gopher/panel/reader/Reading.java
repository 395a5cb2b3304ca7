package gopher.panel.reader;

import gopher.browser.chrome.Strings;
import gopher.browser.library.ReadingLibrary;
import gopher.core.async.Async;
import gopher.core.posts.Post;
import gopher.core.posts.PostCollection;
import gopher.core.posts.PostContent;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Body;
import gopher.core.reading.Bookmark;
import gopher.core.reading.Series;
import gopher.panel.shell.Context;
import gopher.panel.shell.View;
import gopher.panel.ui.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that the reader needs to draw a post. It is loaded first, so that no empty frame is shown.
 *
 * @param series the series that the post is read in, or else the one it most plainly belongs to
 * @param collections the collections that hold the post
 * @param inOrder whether the user is reading through the series, and not just looking in
 * @param bookmark where the user stopped, if that was part of the way through this post
 */
public record Reading(
    StoredPost stored,
    PostContent content,
    Body body,
    Series series,
    List<Series> collections,
    Sequence sequence,
    boolean inOrder,
    @Nullable Bookmark bookmark) {
  /** With no {@code sequence}, Prev and Next follow the post's own series. */
  public static void open(Context context, String postId, @Nullable Sequence sequence) {
    show(context, postId, sequence, context.navigation()::open);
  }

  static void turnTo(Context context, String postId, Sequence sequence) {
    show(context, postId, sequence, context.navigation()::replace);
  }

  private static void show(
      Context context, String postId, @Nullable Sequence sequence, Consumer<View> navigate) {
    Page.mark("post-requested");
    ReadingLibrary library = context.library();
    BooleanSupplier stillWanted = context.navigation().intend();
    Async<PostContent> content = library.content(postId);
    Async<List<Bookmark>> bookmarks = library.bookmarks();
    context.run(
        library
            .posts(List.of(postId))
            .then(
                found -> {
                  if (found.isEmpty()) {
                    context.toasts().show(Strings.get("postGone"));
                    return Async.done();
                  }
                  Async<List<PostCollection>> collections =
                      library.collections(found.get(0).post().campaignId());
                  return content.then(
                      loaded ->
                          bookmarks.then(
                              places ->
                                  collections.accept(
                                      ofCreator -> {
                                        if (stillWanted.getAsBoolean()) {
                                          navigate.accept(
                                              new ReaderView(
                                                  context,
                                                  assemble(
                                                      context,
                                                      found.get(0),
                                                      loaded,
                                                      ofCreator,
                                                      sequence,
                                                      places)));
                                          Page.markPainted("post-painted");
                                        }
                                      })));
                }));
  }

  private static Reading assemble(
      Context context,
      StoredPost stored,
      PostContent content,
      List<PostCollection> ofCreator,
      @Nullable Sequence sequence,
      List<Bookmark> bookmarks) {
    Post post = stored.post();
    List<Series> collections = new ArrayList<>();
    for (PostCollection collection : ofCreator) {
      if (collection.postIds().contains(post.id())) {
        collections.add(Series.of(collection));
      }
    }
    Series series = sequence == null ? null : sequence.series();
    if (series == null) {
      series =
          collections.isEmpty()
              ? Series.of(context.account().creator(post.campaignId()))
              : collections.get(0);
    }
    bookmarks.removeIf(bookmark -> !bookmark.postId().equals(post.id()));
    Bookmark latest = bookmarks.isEmpty() || bookmarks.get(0).finished() ? null : bookmarks.get(0);
    return new Reading(
        stored,
        content,
        Bodies.of(content),
        series,
        collections,
        sequence == null ? new SeriesOrder(context.library(), series) : sequence,
        sequence != null && sequence.series() != null,
        latest);
  }

  Post post() {
    return stored.post();
  }
}
