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
import gopher.core.reading.Markup;
import gopher.core.reading.Series;
import gopher.panel.reader.Reading.Visit;
import gopher.panel.shell.Context;
import gopher.panel.shell.Navigation;
import gopher.panel.shell.View;
import gopher.panel.ui.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens a post in the reader. All of it is loaded first, so that no empty frame is shown. */
public final class Opener {
  private final Context context;
  private final @Nullable Sequence sequence;
  private final Visit visit;
  private BiFunction<Post, List<Markup>, List<Markup>> highlight = (post, blocks) -> blocks;

  private Opener(Context context, @Nullable Sequence sequence, Visit visit) {
    this.context = context;
    this.sequence = sequence;
    this.visit = visit;
  }

  /** With no {@code sequence}, Prev and Next follow the post's own series. */
  public static void open(Context context, String postId, @Nullable Sequence sequence) {
    Navigation navigation = context.navigation();
    navigation.unlessShowing(
        view -> view instanceof ReaderView reader && reader.shows(postId),
        () -> new Opener(context, sequence, Visit.LOOK).show(postId, navigation::open));
  }

  /** Opens a search result, whose matches {@code highlight} marks. */
  public static void lookUp(
      Context context, String postId, BiFunction<Post, List<Markup>, List<Markup>> highlight) {
    Opener opener = new Opener(context, null, Visit.LOOK);
    opener.highlight = highlight;
    opener.show(postId, context.navigation()::open);
  }

  /** Opens the post at which a series goes on. */
  public static void readOn(Context context, String postId, Sequence sequence) {
    new Opener(context, sequence, Visit.READ_ON).show(postId, context.navigation()::open);
  }

  static void turnTo(Context context, String postId, Sequence sequence, Visit visit) {
    new Opener(context, sequence, visit).show(postId, context.navigation()::replace);
  }

  private void show(String postId, Consumer<View> navigate) {
    Page.mark("post-requested");
    BooleanSupplier stillWanted = context.navigation().intend();
    context.run(
        load(postId)
            .accept(
                found -> {
                  if (found.isEmpty()) {
                    context.toasts().show(Strings.get("postGone"));
                  } else if (stillWanted.getAsBoolean()) {
                    navigate.accept(new ReaderView(context, found.get()));
                    Page.markPainted("post-painted");
                  }
                }));
  }

  private Async<Optional<Reading>> load(String postId) {
    ReadingLibrary library = context.library();
    Async<PostContent> content = library.content(postId);
    Async<List<Bookmark>> bookmarks = library.bookmarks();
    return library
        .posts(List.of(postId))
        .then(
            found ->
                found.isEmpty()
                    ? Async.of(Optional.empty())
                    : gather(found.get(0), content, bookmarks).map(Optional::of));
  }

  private Async<Reading> gather(
      StoredPost stored, Async<PostContent> content, Async<List<Bookmark>> bookmarks) {
    return context
        .library()
        .collections(stored.post().campaignId())
        .then(
            ofCreator ->
                content.then(
                    parts -> bookmarks.map(places -> assemble(stored, parts, ofCreator, places))));
  }

  private Reading assemble(
      StoredPost stored,
      PostContent content,
      List<PostCollection> ofCreator,
      List<Bookmark> bookmarks) {
    Post post = stored.post();
    List<Series> collections = new ArrayList<>();
    for (PostCollection collection : ofCreator) {
      if (collection.postIds().contains(post.id())) {
        collections.add(Series.of(collection));
      }
    }
    bookmarks.removeIf(bookmark -> !bookmark.postId().equals(post.id()));
    // A finished text is read again from its top. A finished episode stays finished.
    boolean startsOver = !Bookmark.followsAudio(post, content.audio());
    Bookmark latest =
        bookmarks.isEmpty() || (startsOver && bookmarks.get(0).finished())
            ? null
            : bookmarks.get(0);
    Series series = sequence == null ? null : sequence.series();
    if (series == null && latest != null) {
      series = latest.series(); // The bookmark that is resumed must be the one that moves.
    } else if (series == null) {
      series =
          collections.isEmpty()
              ? Series.of(context.account().creator(post.campaignId()))
              : collections.get(0);
    }
    Body body = Bodies.of(content);
    return new Reading(
        stored,
        content,
        body instanceof Body.Shown shown
            ? new Body.Shown(highlight.apply(post, shown.blocks()))
            : body,
        series,
        collections,
        sequence == null ? new SeriesOrder(context.library(), series) : sequence,
        visit,
        latest);
  }
}
