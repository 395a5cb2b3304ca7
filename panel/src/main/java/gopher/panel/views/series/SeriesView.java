package gopher.panel.views.series;

import gopher.browser.Changes;
import gopher.browser.chrome.Strings;
import gopher.browser.intl.Formats;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.places.Continuations;
import gopher.core.posts.Creator;
import gopher.core.posts.Post;
import gopher.core.posts.StoredPost;
import gopher.core.reading.ReadingOrder;
import gopher.core.stories.CreatorStories;
import gopher.core.stories.Series;
import gopher.core.stories.Story;
import gopher.core.sync.SyncSummary;
import gopher.panel.data.OpenAccount;
import gopher.panel.views.MenuEntry;
import gopher.panel.views.View;
import gopher.panel.widgets.Blocks;
import gopher.panel.widgets.Controls;
import gopher.panel.widgets.El;
import gopher.panel.widgets.FileJobs;
import gopher.panel.widgets.Icon;
import gopher.panel.widgets.PostWording;
import gopher.panel.widgets.Toasts;
import gopher.panel.widgets.Typesetting;
import gopher.panel.widgets.creators.CreatorNames;
import gopher.panel.widgets.posts.PagedRows;
import gopher.panel.widgets.posts.PostActions;
import gopher.panel.widgets.posts.PostOpener;
import gopher.panel.widgets.stories.Corrector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A story, or all of a creator's posts, first post first. */
public final class SeriesView implements View, PagedRows.Provider, ReadingOrder {
  private static final int COMPACT_ROW_PX = 32;

  private final OpenAccount account;
  private final PostActions actions;
  private final PostOpener opener;
  private final Consumer<Creator> onCreator;
  private final FileJobs files;
  private final Corrector corrector;

  private final PagedRows rows;
  private final El kind = El.of("p", "overline");
  private final El name = El.of("h2", "series-title");
  private final El facts = El.span("", "");
  private final El fetchOlder =
      Controls.bare("series-fetch", this::openCreator)
          .text(Strings.get("fetchOlder"))
          .visible(false);
  private final El place = El.of("p", "hint clamp").visible(false);
  private final El start = Controls.primaryButton(Strings.get("startReading"), this::start);
  private final El element;
  private final Async<Unit> orderKnown;
  private Series series;
  private @Nullable CreatorStories stories;
  private Story story;
  private List<String> postIds = List.of();
  private @Nullable String placeId;

  public SeriesView(
      OpenAccount account,
      PostActions actions,
      PostOpener opener,
      Toasts toasts,
      Consumer<Creator> onCreator,
      Series series,
      FileJobs files) {
    this.files = files;
    this.account = account;
    this.actions = actions;
    this.opener = opener;
    this.onCreator = onCreator;
    this.series = series;
    story = new Story(series, List.of(), Map.of());
    corrector = new Corrector(account.stories(), toasts);
    rows = new PagedRows(account, actions, toasts, this);
    showName();
    El heading = El.div("", kind, name, Blocks.hint("").add(facts, fetchOlder));
    El epub =
        Controls.button(
            Icon.DOWNLOAD, Strings.get("epubExport"), () -> files.exportEpub(account, series));
    element =
        El.div(
            "one-creator compact",
            El.div("lead", heading, Blocks.actions(start, epub), place),
            rows.element());
    orderKnown = readOrder();
    toasts.showFailureOf(orderKnown.then(read -> rows.reload()));
  }

  /** A press may come before the parts are known. The user has been told if they cannot be read. */
  private void withOrder(Runnable action) {
    orderKnown.recover(unread -> Unit.UNIT).accept(settled -> action.run()).reportFailure();
  }

  private void take(CreatorStories all) {
    stories = all;
    story = all.story(series);
    series = story.series();
    postIds = story.postIds();
    showName();
  }

  private void showName() {
    boolean hidden = stories != null && stories.correctionOf(series).hidden();
    kind.text(Strings.get(hidden ? "storyIsHidden" : "series_" + series.kind().name()));
    Typesetting.line(name, series.title());
  }

  private Async<Unit> readOrder() {
    return account.stories().of(series.campaignId()).accept(this::take).then(read -> readPlace());
  }

  private Async<Unit> readPlace() {
    return new Continuations(account.places()).placeIn(story).accept(this::showPlace);
  }

  /** By its title, since a post's number is seldom its chapter's. */
  private void showPlace(List<StoredPost> placed) {
    placeId = placed.isEmpty() ? null : placed.get(0).post().id();
    describe();
    start
        .visible(!postIds.isEmpty())
        .text(Strings.get(placeId == null ? "startReading" : "continue"));
    place.visible(placeId != null);
    placed.forEach(
        stored -> place.text(Strings.get("yourPlace", PostWording.titleOf(stored.post()))));
  }

  private void describe() {
    boolean fetched =
        account.syncOf(series.campaignId()).catalogue() == SyncSummary.CatalogueState.COMPLETE;
    int unsaved = stories == null ? 0 : stories.unsavedIn(series);
    // A collection lists its posts, so it can be whole without the rest of the catalogue.
    boolean whole = fetched || (series.kind() == Series.Kind.COLLECTION && unsaved == 0);
    String saved = Formats.count(whole ? "postCount" : "postsSaved", postIds.size());
    String missing =
        unsaved > 0 ? Formats.count("moreOnPatreon", unsaved) : Strings.get("seriesPartial");
    facts.text(whole ? saved : saved + " " + missing + " ");
    fetchOlder.visible(!whole);
  }

  private void openCreator() {
    onCreator.accept(account.creator(series.campaignId()));
  }

  private void start() {
    withOrder(
        () -> {
          if (!postIds.isEmpty() && element.isOnPage()) {
            opener.readOn(placeId == null ? postIds.get(0) : placeId, this);
          }
        });
  }

  @Override
  public String title() {
    return account.creator(series.campaignId()).name();
  }

  @Override
  public El header() {
    return CreatorNames.line(El.of("h1", "bar-title"), account, series.campaignId());
  }

  @Override
  public El element() {
    return element;
  }

  @Override
  public boolean isList() {
    return true;
  }

  @Override
  public boolean offersRefresh() {
    return true;
  }

  @Override
  public List<MenuEntry> menu() {
    List<MenuEntry> entries = new ArrayList<>();
    entries.add(new MenuEntry(Icon.CHECK_ALL, Strings.get("markAllRead"), this::markAllRead));
    entries.add(new MenuEntry(Icon.UNREAD, Strings.get("markAllUnread"), this::markAllUnread));
    entries.add(
        new MenuEntry(
            Icon.ARCHIVE,
            Strings.get("archiveExport"),
            () -> files.exportArchive(account, series)));
    if (stories != null && isStory()) {
      entries.addAll(new CorrectionMenu(corrector, stories, series).entries());
    }
    return entries;
  }

  private boolean isStory() {
    return series.kind() != Series.Kind.CREATOR;
  }

  private void markAllRead() {
    withOrder(() -> actions.markRead(postIds));
  }

  private void markAllUnread() {
    withOrder(() -> actions.markUnread(postIds));
  }

  @Override
  public boolean pressed(String key) {
    switch (key) {
      case "A" -> markAllRead();
      case "c" -> start();
      default -> {
        return rows.pressed(key);
      }
    }
    return true;
  }

  @Override
  public void shown() {
    rows.shown();
  }

  @Override
  public void leaving() {
    rows.leaving();
  }

  @Override
  public void changed(Changes.Topic topic, List<String> changedIds) {
    if (topic == Changes.Topic.STATUS) {
      return;
    }
    Story before = story;
    rows.refresh(changedIds);
    if (topic == Changes.Topic.MARKS) {
      readPlace().reportFailure();
      return;
    }
    readOrder().accept(read -> followOrder(topic, before)).reportFailure();
  }

  /** The rows on show stay if the series still begins with them. */
  private void followOrder(Changes.Topic topic, Story before) {
    List<String> listed = rows.postIds();
    boolean sameStart =
        !listed.isEmpty()
            && postIds.size() >= listed.size()
            && postIds.subList(0, listed.size()).equals(listed);
    for (String id : listed) {
      sameStart &= story.missingBefore(id) == before.missingBefore(id);
    }
    if (topic == Changes.Topic.REPLACED || !sameStart) {
      rows.reload().reportFailure();
    } else if (!before.postIds().equals(postIds)) {
      rows.rereadUnseen();
    }
  }

  @Override
  public Async<List<StoredPost>> after(@Nullable Post last, int limit) {
    int from = last == null ? 0 : postIds.indexOf(last.id()) + 1;
    return account.library().posts(postIds.subList(from, Math.min(postIds.size(), from + limit)));
  }

  @Override
  public void open(Post post) {
    opener.open(post.id(), this);
  }

  @Override
  public List<El> actions(Post post) {
    List<El> buttons = new ArrayList<>();
    if (isStory()) {
      buttons.add(
          Controls.iconButton(Icon.MINUS, Strings.get("storyRemovePost"), () -> remove(post)));
    }
    buttons.add(
        Controls.iconButton(
            Icon.CHECK_ALL,
            Strings.get("markReadUpToHere"),
            () -> actions.markReadUpTo(series, post)));
    return buttons;
  }

  private void remove(Post post) {
    corrector.correct(
        series,
        correction -> correction.withoutPost(post.id()),
        Strings.get("storyRemoved", PostWording.titleOf(post)));
  }

  @Override
  public int lowestRowPx() {
    return COMPACT_ROW_PX;
  }

  @Override
  public String gapBefore(Post post) {
    int missing = story.missingBefore(post.id());
    return missing == 0 ? "" : Formats.count("missingHere", missing);
  }

  @Override
  public El empty() {
    String key = series.kind() == Series.Kind.OWN ? "storyEmpty" : "seriesEmpty";
    return Blocks.empty(Icon.BOOK, Strings.get(key), Strings.get(key + "Advice"));
  }

  @Override
  public Async<List<String>> postIds(Post current) {
    return account.stories().postIds(series);
  }

  @Override
  public Series series() {
    return series;
  }

  @Override
  public void reached(String postId) {
    rows.reached(postId);
    if (element.isOnPage() && postIds.contains(postId)) {
      rows.growTo(postId).reportFailure();
    }
  }
}
