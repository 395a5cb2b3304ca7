package gopher.panel.views.comments;

import gopher.browser.BrowserClock;
import gopher.browser.chrome.Messaging;
import gopher.browser.chrome.Strings;
import gopher.browser.intl.Formats;
import gopher.core.async.Async;
import gopher.core.async.SerialQueue;
import gopher.core.async.Unit;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.posts.Post;
import gopher.core.posts.PostComments;
import gopher.core.reading.Links;
import gopher.core.reading.WorkerLink;
import gopher.panel.widgets.Controls;
import gopher.panel.widgets.El;
import gopher.panel.widgets.Failures;
import gopher.panel.widgets.Icon;
import gopher.panel.widgets.PostChanges;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A post's open comments: those that are stored, and the buttons that each fetch one page. */
final class Discussion implements PostChanges.Follower {
  private final WorkerLink worker = new WorkerLink(new BrowserClock(), Messaging::ask);
  private final El host;
  private final String accountId;
  private final Post post;
  private final Supplier<Async<Optional<PostComments>>> library;
  private final El summary = El.span("hint", "");
  private final El checkButton = Controls.once("button", this::fetchNewest);
  private final El olderButton = Controls.once("button", this::fetchOlder);
  private final FetchNote topNote = new FetchNote();
  private final FetchNote bottomNote = new FetchNote();
  private final SerialQueue loads = new SerialQueue();
  private final CommentList list;
  private @Nullable PostComments comments;
  private boolean fetching;

  private Discussion(
      El host, String accountId, Post post, Supplier<Async<Optional<PostComments>>> library) {
    this.host = host;
    this.accountId = accountId;
    this.post = post;
    this.library = library;
    list = new CommentList(Links.pageOf(post));
  }

  /** One that was opened before has stayed up to date, and may still await its answer. */
  static void openIn(
      El host,
      String accountId,
      Post post,
      PostChanges changes,
      Supplier<Async<Optional<PostComments>>> library) {
    if (host.first(".discussion") == null) {
      Discussion discussion = new Discussion(host, accountId, post, library);
      changes.follow(host, discussion);
      discussion.open();
    } else {
      host.reveal();
    }
  }

  private void open() {
    El reply =
        Controls.link("button", Links.pageOf(post))
            .addText(Strings.get("replyOnPatreon"))
            .add(Icon.EXTERNAL.draw());
    host.add(
        El.div(
            "discussion",
            El.div(
                "discussion-head", summary, El.div("actions", checkButton.visible(false), reply)),
            topNote.element(),
            list.element(),
            olderButton.visible(false),
            bottomNote.element()));
    load()
        .accept(
            loaded -> {
              if (comments == null && reasonNotToAsk().isEmpty()) {
                checkButton.visible(false);
                fetchNewest();
              }
              host.reveal();
            })
        .listen(shown -> {}, this::offerRetry);
  }

  private void offerRetry(Throwable failure) {
    topNote.warn(Failures.explain(failure), Controls.button(Strings.get("tryAgain"), this::reload));
  }

  @Override
  public void changed(List<String> postIds) {
    if (postIds.contains(post.id())) {
      reload();
    }
  }

  @Override
  public void replaced() {
    reload();
  }

  /** A note on an earlier try is out of date once something else has brought the comments. */
  private void reload() {
    PostComments before = comments;
    boolean awaitsAnswer = fetching;
    load()
        .listen(
            loaded -> {
              if (!awaitsAnswer && !fetching && (before == null || !before.equals(comments))) {
                clearNotes();
              }
            },
            this::offerRetry);
  }

  private void clearNotes() {
    topNote.say("");
    bottomNote.say("");
  }

  /** Empty if there is none. A request that is likely wasted is only offered. */
  private String reasonNotToAsk() {
    if (!post.canView()) {
      return Strings.get("commentsLocked");
    }
    return Objects.equals(post.commentCount(), 0) ? Strings.get("commentsNoneCounted") : "";
  }

  private Async<Unit> load() {
    return loads.run(() -> library.get().accept(stored -> show(stored.orElse(null))));
  }

  private void show(@Nullable PostComments stored) {
    comments = stored;
    checkButton
        .visible(true)
        .text(Strings.get(stored == null ? "commentsCheck" : "commentsUpdate"));
    if (stored == null) {
      summary.text(reasonNotToAsk());
      list.show(List.of());
      olderButton.visible(false);
      return;
    }
    String fetched = Formats.published(stored.fetchedMs(), System.currentTimeMillis());
    summary.text(
        Strings.get(stored.threads().isEmpty() ? "commentsNone" : "commentsFetched", fetched));
    host.all(".comments-count").forEach(count -> count.text(Formats.number(stored.count())));
    list.show(stored.threads());
    PostComments.NextPage next = stored.next();
    olderButton
        .visible(next != null)
        .text(Strings.get(next != null && next.held() ? "commentsUpdateOlder" : "commentsOlder"));
  }

  private void fetchNewest() {
    fetch("", topNote);
  }

  private void fetchOlder() {
    PostComments.NextPage next = comments == null ? null : comments.next();
    if (next != null) {
      fetch(next.cursor(), bottomNote);
    }
  }

  private void fetch(String cursor, FetchNote note) {
    if (fetching) {
      return;
    }
    setFetching(true);
    clearNotes();
    note.say(Strings.get("commentsFetching"));
    PostComments before = comments;
    boolean pressedOlder = olderButton.contains(El.focused());
    worker
        .ask(new Message.Comments(accountId, post.id(), cursor), host::isOnPage)
        .then(reply -> load().accept(loaded -> report(reply, note, before, pressedOlder)))
        .always(() -> setFetching(false))
        .listen(shown -> {}, failure -> note.warn(Failures.explain(failure)));
  }

  /** The buttons are not disabled outright, since they would lose the focus. */
  private void setFetching(boolean now) {
    fetching = now;
    List.of(checkButton, olderButton)
        .forEach(button -> button.attr("aria-disabled", String.valueOf(now)));
  }

  private void report(
      Reply reply, FetchNote note, @Nullable PostComments before, boolean pressedOlder) {
    if (!(reply instanceof Reply.Done)) {
      note.explain(reply);
    } else if (before == null || comments == null) {
      note.say("");
    } else {
      int added = comments.held() - before.held();
      note.say(added == 0 ? Strings.get("commentsNoMore") : Formats.count("commentsAdded", added));
      boolean movedOn = !El.focused().matches("body, .discussion > .button");
      if (pressedOlder && !movedOn && (added > 0 || comments.next() == null)) {
        list.focusThread(before.threads().size());
      }
    }
  }
}
