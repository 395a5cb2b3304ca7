package gopher.core.sync;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.http.Answer;
import gopher.core.json.Json;
import gopher.core.limits.Need;
import gopher.core.limits.Purpose;
import gopher.core.messages.Failure;
import gopher.core.messages.Reply;
import gopher.core.patreon.Account;
import gopher.core.patreon.CollectionPage;
import gopher.core.patreon.Fault;
import gopher.core.patreon.PostPage;
import gopher.core.patreon.Route;
import gopher.core.posts.Creator;
import gopher.core.posts.PostCollection;
import gopher.core.requests.Request;
import gopher.core.requests.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Pursues one {@link Goal}: plan a request from the stored state, send it, store its answer with
 * the new state, and again. Nothing is stored for an account that is in doubt.
 */
public final class Job {
  private final Sync sync;
  private final Goal goal;
  private final BooleanSupplier wanted;
  private final Shelf shelf;
  private final int generation;
  private final List<News.Item> news = new ArrayList<>();

  private String cookieStore = "";
  private String accountId = "";

  /** The account whose stored state has this job's debts. */
  private String begunFor = "";

  private @Nullable String unclaimedSubject;
  private boolean accountJustRead;
  private boolean stored;
  private int listsRead;
  private Reply.@Nullable Failed setback;

  /** The job ends before its next request once {@code wanted} is false. */
  public Job(Sync sync, Goal goal, BooleanSupplier wanted) {
    this.sync = sync;
    this.goal = goal;
    this.wanted = wanted;
    this.shelf = sync.shelf();
    this.generation = shelf.generation;
    this.unclaimedSubject = goal.subject;
  }

  public Async<Reply> run() {
    return sync.chooseCookieStore()
        .then(
            store -> {
              cookieStore = store.orElse("");
              return store.isPresent() ? step() : Async.<Reply>of(new Reply.Failed(Failure.NO_TAB));
            })
        .recover(failure -> new Reply.Failed(Failure.STORAGE, "" + failure.getMessage()));
  }

  /** Whether any answer reached a library. */
  public boolean hasStored() {
    return stored;
  }

  public News news() {
    return new News(accountId, news);
  }

  private Async<Reply> step() {
    if (!wanted.getAsBoolean() || isErased()) {
      return Async.of(Reply.done());
    }
    return withState(open -> Async.of(open.state()))
        .then(
            state -> {
              if (state.isEmpty()) {
                return readAccount(this::step);
              }
              Task task = goal.next(state.get(), sync.clock().wallMs());
              if (task == null) {
                return finish(state.get());
              }
              return task.kind() == Task.Kind.ACCOUNT
                  ? readAccount(this::step)
                  : fetch(task, answer -> take(task, answer));
            });
  }

  private Async<Reply> finish(SyncState state) {
    if (setback != null && !goal.isMet(state)) {
      return Async.of(setback);
    }
    Async<Unit> shown = goal.purpose == Purpose.REFRESH ? shelf.show(accountId, "") : Async.done();
    return shown.map(unit -> done(state.summary().caughtUp()));
  }

  private Reply done(boolean caughtUp) {
    return new Reply.Done(Json.object().put("newPosts", news.size()).put("caughtUp", caughtUp));
  }

  private Async<Reply> fetch(Task task, Function<Answer, Async<Reply>> onAnswer) {
    boolean forCatalogue =
        task.kind() == Task.Kind.CATALOGUE || task.kind() == Task.Kind.COLLECTIONS;
    Route route = task.query().route();
    Need need =
        new Need(route.budget(), forCatalogue ? Purpose.CATALOGUE : goal.purpose, unclaimedSubject);
    unclaimedSubject = null;
    return sync.dispatcher()
        .request(new Request(cookieStore, task.query().path(), need))
        .then(
            result -> {
              if (result instanceof Result.Declined declined) {
                return decline(declined.reply());
              }
              if (result instanceof Result.Overran overran) {
                return suffer(task, Fault.overran(route, overran.kind().wireName()));
              }
              Answer answer = ((Result.Answered) result).answer();
              Fault fault = Fault.of(route, answer);
              return fault == null ? onAnswer.apply(answer) : suffer(task, fault);
            });
  }

  private Async<Reply> decline(Reply reply) {
    if (reply instanceof Reply.Failed failed && failed.reason() == Failure.SIGNED_OUT) {
      return shelf.doubt(cookieStore).map(unit -> reply);
    }
    // Asking again would start the round of lists afresh, so the background finishes this one.
    return Async.of(
        reply instanceof Reply.Wait && listsRead > 0 && goal.purpose == Purpose.REFRESH
            ? done(false)
            : reply);
  }

  private Async<Reply> suffer(Task task, Fault fault) {
    if (task.kind() == Task.Kind.ACCOUNT || task.kind() == Task.Kind.POST) {
      return Async.of(fault.toReply());
    }
    return edit(
            task,
            open -> {
              if (!Setback.apply(open.state(), task, fault, sync.clock().wallMs())) {
                setback = fault.toReply();
              }
              return commit(open, List.of(), List.of(), List.of());
            })
        .then(
            applied ->
                fault.kind() == Fault.Kind.SERVER && task.kind() == Task.Kind.LIST
                    ? Async.of(fault.toReply())
                    : step());
  }

  private Async<Reply> take(Task task, Answer answer) {
    if (task.kind() == Task.Kind.COLLECTIONS) {
      CollectionPage page = CollectionPage.read(answer.json(), task.id());
      return edit(
              task,
              open -> {
                open.state()
                    .campaign(task.id(), sync.clock().wallMs())
                    .catalogue
                    .advanceCollections(page);
                return commit(open, List.of(), List.of(), page.collections());
              })
          .then(applied -> step());
    }
    String campaignId = task.kind() == Task.Kind.POST ? "" : task.id();
    return takePosts(
        task, answer, PostPage.read(answer.json(), campaignId, serverNowMs(answer), sync.parser()));
  }

  /**
   * A page that raises a doubt is held while the account is read, and dropped if that has changed.
   */
  private Async<Reply> takePosts(Task task, Answer answer, PostPage page) {
    String askedAs = accountId;
    return edit(
            task,
            open ->
                open.library()
                    .known(page.postIds())
                    .then(
                        known -> {
                          Intake intake =
                              new Intake(
                                  open.state(),
                                  task,
                                  page,
                                  known,
                                  serverNowMs(answer),
                                  sync.clock().wallMs());
                          return !accountJustRead && intake.needsAccountCheck()
                              ? Async.of(false)
                              : store(open, intake, task, answer, page).map(unit -> true);
                        }))
        .then(
            settled -> {
              accountJustRead = false;
              return settled.orElse(true)
                  ? step()
                  : readAccount(
                      () -> accountId.equals(askedAs) ? takePosts(task, answer, page) : step());
            });
  }

  private Async<Unit> store(
      Shelf.Open open, Intake intake, Task task, Answer answer, PostPage page) {
    if (!intake.apply()) {
      setback = Fault.stuck(task.query().route(), answer).toReply();
    }
    return commit(open, intake.arrivals(), page.creators(), List.of())
        .accept(
            unit -> {
              news.addAll(intake.news());
              listsRead += task.kind() == Task.Kind.LIST ? 1 : 0;
            });
  }

  private Async<Reply> readAccount(Supplier<Async<Reply>> next) {
    return fetch(
        Task.account(),
        answer ->
            shelf
                .inTurn(
                    () ->
                        isErased()
                            ? Async.done()
                            : signIn(Account.read(answer.json()), serverNowMs(answer)))
                .then(
                    unit -> {
                      accountJustRead = true;
                      return next.get();
                    }));
  }

  private Async<Unit> signIn(Account account, long serverNowMs) {
    return shelf
        .signIns()
        .then(
            signIns ->
                shelf
                    .open(account.id(), serverNowMs)
                    .then(
                        open -> {
                          accountId = account.id();
                          stored = true;
                          boolean unbroken = accountId.equals(signIns.put(cookieStore, accountId));
                          if (unbroken) {
                            open.state().trustLocks();
                          } else {
                            open.state().campaigns.values().forEach(Campaign::distrustLocks);
                          }
                          open.state().takeMemberships(account, serverNowMs, sync.clock().wallMs());
                          return open.commit(List.of(), account.creators(), List.of())
                              .then(
                                  unit ->
                                      unbroken
                                          ? Async.done()
                                          : shelf
                                              .showInTurn(accountId, account.name())
                                              .then(shown -> shelf.saveSignIns(signIns)));
                        }));
  }

  /**
   * Empty if the answer to {@code task} is no longer wanted, or no longer surely this account's.
   */
  private <T> Async<Optional<T>> edit(Task task, Function<Shelf.Open, Async<T>> work) {
    String askedAs = accountId;
    return withState(
            open ->
                accountId.equals(askedAs) && task.isStillWanted(open.state())
                    ? work.apply(open).map(Optional::of)
                    : Async.of(Optional.<T>empty()))
        .map(outcome -> outcome.orElse(Optional.empty()));
  }

  /** Empty if it is not known whose cookies these are. */
  private <T> Async<Optional<T>> withState(Function<Shelf.Open, Async<T>> work) {
    return shelf.inTurn(
        () ->
            shelf
                .signIns()
                .then(
                    signIns -> {
                      String signedIn = signIns.get(cookieStore);
                      if (signedIn == null || isErased()) {
                        return Async.of(Optional.<T>empty());
                      }
                      accountId = signedIn;
                      return shelf
                          .open(accountId, sync.clock().wallMs())
                          .then(
                              open -> {
                                if (!accountId.equals(begunFor)) {
                                  goal.begin(open.state(), sync.clock().wallMs());
                                }
                                return work.apply(open).map(Optional::of);
                              });
                    }));
  }

  private Async<Unit> commit(
      Shelf.Open open,
      List<Delivery.Arrival> posts,
      List<Creator> creators,
      List<PostCollection> collections) {
    begunFor = accountId;
    stored = true;
    return open.commit(posts, creators, collections);
  }

  private long serverNowMs(Answer answer) {
    return answer.serverTimeMs(sync.clock().wallMs());
  }

  private boolean isErased() {
    return generation != shelf.generation;
  }
}
