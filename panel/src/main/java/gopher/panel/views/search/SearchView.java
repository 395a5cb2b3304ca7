package gopher.panel.views.search;

import gopher.browser.Changes;
import gopher.browser.Timer;
import gopher.browser.chrome.Strings;
import gopher.browser.intl.Formats;
import gopher.core.async.Async;
import gopher.core.async.SerialQueue;
import gopher.core.async.Unit;
import gopher.core.search.Hits;
import gopher.core.search.SearchQuery;
import gopher.core.storage.StorageFailure;
import gopher.panel.data.OpenAccount;
import gopher.panel.search.BrowserUnicode;
import gopher.panel.search.Indexing;
import gopher.panel.views.View;
import gopher.panel.widgets.Blocks;
import gopher.panel.widgets.Controls;
import gopher.panel.widgets.El;
import gopher.panel.widgets.Icon;
import gopher.panel.widgets.Page;
import gopher.panel.widgets.Toasts;
import gopher.panel.widgets.Viewport;
import gopher.panel.widgets.posts.PostActions;
import gopher.panel.widgets.posts.PostOpener;
import gopher.panel.widgets.posts.PostRow;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Searches the titles and text of every saved post as the user types. */
public final class SearchView implements View {
  private static final int BACKLOG_POLL_MS = 700;

  private final OpenAccount account;
  private final PostActions actions;
  private final PostOpener opener;
  private final Toasts toasts;
  private final Indexing indexing;
  private final El box =
      El.of("input", "search-box")
          .attr("type", "search")
          .attr("spellcheck", "false")
          .flag("autofocus", true)
          .autoDirection();
  private final El count = El.of("p", "hint search-count").attr("role", "status");
  private final El notice = El.div("search-notice");
  private final El outcome = El.of("div");
  private final El foot = El.of("div");
  private final SearchCoverage coverage;
  private final SearchScope scope;
  private final El element;
  private final SerialQueue searches = new SerialQueue();
  private final SerialQueue descriptions = new SerialQueue();
  private final Timer backlogPoll = new Timer(this::watchBacklog);
  private @Nullable SearchResults results;
  private @Nullable String searched;
  private @Nullable Integer savedPosts;
  private int backlogSize;
  private boolean wasBusy;
  private boolean loadingPage;
  private boolean closed;

  public SearchView(OpenAccount account, PostActions actions, PostOpener opener, Toasts toasts) {
    this.account = account;
    this.actions = actions;
    this.opener = opener;
    this.toasts = toasts;
    indexing = account.indexing();
    coverage = new SearchCoverage(account);
    scope = new SearchScope(account, this::searchAgain);
    box.label(Strings.get("searchPosts"))
        .attr("placeholder", Strings.get("searchPosts"))
        .on("input", event -> search())
        .on("keydown", event -> leaveBox((KeyboardEvent) event));
    element =
        El.div(
            "search",
            El.div("search-bar", Icon.SEARCH.draw(), box),
            El.div("search-about", scope.element(), notice, count, coverage.element()),
            outcome,
            foot);
    Viewport.NEAR.watch(
        foot,
        near -> {
          if (near) {
            addPage();
          }
        });
    showTips();
    // The time before the first key is put to use, but all of it waits for a search that is due.
    toasts.showFailureOf(
        searches
            .run(indexing::warmUp)
            .then(loaded -> searches.run(Async::done))
            .then(idle -> Page.painted())
            .then(painted -> searches.run(this::rehearse))
            .then(
                rehearsed -> {
                  describeLibrary();
                  return indexing.check();
                })
            .accept(checked -> watchBacklog()));
  }

  @Override
  public String title() {
    return Strings.get("search");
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
  public void closed() {
    closed = true;
    Viewport.NEAR.forget(foot);
    backlogPoll.cancel();
  }

  @Override
  public void changed(Changes.Topic topic, List<String> postIds) {
    if (results != null && !postIds.isEmpty()) {
      toasts.showFailureOf(results.revisit(postIds));
    }
    if (topic == Changes.Topic.LIBRARY || topic == Changes.Topic.REPLACED) {
      describeLibrary();
      watchBacklog();
    }
    if (topic == Changes.Topic.REPLACED) {
      searchAgain();
    }
  }

  @Override
  public boolean pressed(String key) {
    List<PostRow> rows = rows();
    int at = lastIndex(rows, SearchView::hasFocus);
    switch (key) {
      case "/" -> {
        box.call("focus");
        box.call("select");
      }
      case "j", "ArrowDown" -> focus(rows, Math.min(rows.size() - 1, at + 1));
      case "k", "ArrowUp" -> focus(rows, at - 1);
      default -> {
        return at >= 0 && act(key, rows.get(at));
      }
    }
    return true;
  }

  private List<PostRow> rows() {
    return results == null ? List.of() : results.rows();
  }

  private static boolean hasFocus(PostRow row) {
    return row.element().contains(El.focused());
  }

  private static int lastIndex(List<PostRow> rows, Predicate<PostRow> wanted) {
    int at = rows.size() - 1;
    while (at >= 0 && !wanted.test(rows.get(at))) {
      at--;
    }
    return at;
  }

  private boolean act(String key, PostRow row) {
    if (key.equals("o")) {
      row.title().call("click");
      return true;
    }
    return actions.pressed(row.stored().post(), key);
  }

  /** Before the first row comes the search box. */
  private void focus(List<PostRow> rows, int at) {
    if (at < 0) {
      box.call("focus");
    } else {
      rows.get(at).title().focus();
      rows.get(at).element().reveal();
    }
  }

  private void leaveBox(KeyboardEvent press) {
    boolean down = press.getKey().equals("ArrowDown") || press.getKey().equals("Enter");
    if (down && !press.isComposing()) {
      press.preventDefault();
      press.stopPropagation();
      toasts.showFailureOf(searches.run(() -> Async.of(pressed("j"))));
    }
  }

  /** A search takes several times as long while the browser meets its code and fonts anew. */
  private Async<Unit> rehearse() {
    if (!box.value().isEmpty()) {
      return Async.done();
    }
    return indexing
        .somePrefix()
        .then(word -> resultsFor(SearchQuery.parse(word, BrowserUnicode.ALPHABET)))
        .accept(found -> found.layOutUnseen(outcome));
  }

  /** Searches run one at a time, and each takes the text as it is by then. */
  private void search() {
    toasts.showFailureOf(
        searches.run(
            () -> closed || box.value().equals(searched) ? Async.done() : find(box.value())));
  }

  private void searchAgain() {
    searched = null;
    search();
  }

  private Async<Unit> find(String typed) {
    searched = typed;
    SearchQuery query = SearchQuery.parse(typed, BrowserUnicode.ALPHABET);
    if (query.clauses().isEmpty() || query.wordCount() > SearchQuery.MAX_WORDS) {
      results = null;
      count.text(
          query.clauses().isEmpty()
              ? (SearchQuery.isBlank(typed) ? "" : Strings.get("searchNoWords"))
              : Strings.get("searchTooLong", Formats.number(SearchQuery.MAX_WORDS)));
      showTips();
      return Async.done();
    }
    return resultsFor(query).accept(this::show);
  }

  private Async<SearchResults> resultsFor(SearchQuery query) {
    return scope
        .searchFor(query)
        .then(
            search ->
                indexing
                    .find(search)
                    .map(
                        hits ->
                            new SearchResults(
                                account, actions, opener, search, hits, this::showCount)))
        .then(
            found -> {
              Page.mark("search-hits");
              return found.addPage().map(added -> found);
            });
  }

  /** The focus stays with its post, or goes to the search box if that is no longer shown. */
  private void show(SearchResults found) {
    List<PostRow> before = rows();
    int focused = lastIndex(before, SearchView::hasFocus);
    results = found;
    outcome.set(found.element());
    showCount();
    if (element.isOnPage()) {
      Page.scrollListToTop(element);
    }
    if (focused >= 0) {
      String postId = before.get(focused).stored().post().id();
      focus(rows(), lastIndex(rows(), row -> row.stored().post().id().equals(postId)));
    }
    Viewport.NEAR.recheck(foot);
  }

  private void showCount() {
    if (results == null) {
      return;
    }
    if (backlogSize > 0) {
      results.doubtTotal();
    }
    if (results.total() == 0) {
      count.text(
          scope.isNarrowed()
              ? Formats.count("searchCount", 0)
              : savedPosts == null ? "" : Formats.count("noMatch", savedPosts));
      String advice = scope.isNarrowed() ? "searchWidenAdvice" : "searchNothingAdvice";
      outcome.set(Blocks.empty(Icon.SEARCH, Strings.get("searchNothing"), Strings.get(advice)));
    } else if (results.isCut()) {
      String key = results.isTotalSure() ? "searchCut" : "searchCutRough";
      count.text(Strings.get(key, Formats.number(Hits.MAX), Formats.number(results.total())));
    } else {
      count.text(
          Formats.count(results.isTotalSure() ? "searchCount" : "searchRough", results.total()));
    }
  }

  private void showTips() {
    outcome.set(Blocks.empty(Icon.SEARCH, Strings.get("searchIntro"), Strings.get("searchTips")));
  }

  private void addPage() {
    if (results != null && results.hasMore() && !loadingPage) {
      loadingPage = true;
      toasts.showFailureOf(
          results
              .addPage()
              .always(() -> loadingPage = false)
              .accept(added -> Viewport.NEAR.recheck(foot)));
    }
  }

  private void describeLibrary() {
    toasts.showFailureOf(
        descriptions
            .run(() -> coverage.refresh(searches))
            .accept(
                saved -> {
                  savedPosts = saved;
                  showCount();
                }));
    toasts.showFailureOf(scope.readStories().then(read -> searches.run(this::followStories)));
  }

  /** A story may have gained a post or a name that the search on show did not know of. */
  private Async<Unit> followStories() {
    SearchResults shown = results;
    if (shown == null) {
      return Async.done();
    }
    return scope
        .searchFor(shown.search().query())
        .accept(
            today -> {
              if (!today.equals(shown.search()) && mayReplaceRows()) {
                searchAgain();
              }
            });
  }

  /** Rows must not move under a reader who has left the search box. */
  private boolean mayReplaceRows() {
    return results == null
        || results.total() == 0
        || (box.matches(":focus") && element.top() >= Page.visibleTop());
  }

  /** Polls, but only while there is a backlog: the indexer at work may be another panel's. */
  private void watchBacklog() {
    indexing
        .backlog()
        .size()
        .accept(
            size -> {
              if ((size < backlogSize || (wasBusy && !indexing.isBusy())) && mayReplaceRows()) {
                searchAgain();
              }
              boolean fellBehind = backlogSize == 0 && size > 0;
              backlogSize = size;
              if (fellBehind) {
                showCount();
              }
              wasBusy = indexing.isBusy();
              showBacklog();
              if (!closed && indexing.error().isEmpty() && (size > 0 || indexing.isBusy())) {
                backlogPoll.ensure(BACKLOG_POLL_MS);
              }
            })
        .reportFailure();
  }

  private void showBacklog() {
    String error = indexing.error();
    String missing = Formats.count("searchBacklog", backlogSize);
    if (!error.isEmpty()) {
      String cause =
          error.equals(StorageFailure.DISK_FULL)
              ? Strings.get("searchDiskFull")
              : Strings.get("searchFailed", error);
      notice.set(
          Blocks.banner(
              Blocks.Tone.WARNING,
              cause + " " + missing,
              Controls.button(
                  Strings.get("retry"),
                  () -> toasts.showFailureOf(indexing.check().accept(checked -> watchBacklog())))));
    } else if (backlogSize > 0) {
      notice.set(Blocks.banner(Blocks.Tone.INFO, Strings.get("searchIndexing") + " " + missing));
    } else {
      notice.set();
    }
  }
}
