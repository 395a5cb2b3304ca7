package gopher.core.sync;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.http.Answer;
import gopher.core.json.Json;
import gopher.core.limits.Need;
import gopher.core.limits.Purpose;
import gopher.core.messages.Failure;
import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import gopher.core.patreon.Account;
import gopher.core.patreon.CollectionPage;
import gopher.core.patreon.Fault;
import gopher.core.patreon.PostPage;
import gopher.core.patreon.Route;
import gopher.core.posts.Creator;
import gopher.core.posts.PostCollection;
import gopher.core.posts.StoredPost;
import gopher.core.requests.Request;
import gopher.core.requests.Result;
import gopher.core.storage.NewerRecord;
import gopher.core.time.Millis;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Pursues one {@link Goal} in a loop: {@link #step} plans a request from the stored state, {@link
 * #fetch} sends it, and {@link #take} or {@link #suffer} stores what came of it with the new state.
 * Other jobs change the state in between, so each answer is checked against it again. Nothing is
 * stored for an account that is in doubt.
 */
public final class Job {
  /** A list that fails may mean that all will, so the lists that are not urgent wait this long. */
  private static final long SERVER_REST_MS = 10 * Millis.MINUTE;

  private final Sync sync;
  private final Goal goal;
  private final BooleanSupplier wanted;
  private final Librarian librarian;
  private final int erasuresAtStart;
  private final List<News.Item> news = new ArrayList<>();
  private String cookieStore = "";
  private String accountId = "";

  /** The account whose stored state has this job's debts; empty until one has. */
  private String begunFor = "";

  private @Nullable String unclaimedSubject;
  private boolean accountJustRead;
  private boolean stored;
  private boolean listRead;

  /** The latest source that was given up. Another source may yet make up for it. */
  private Reply.@Nullable Failed setback;

  /** The latest catalogue that was given up, which nothing makes up for. */
  private Reply.@Nullable Failed stall;

  /** The job ends before its next request once {@code wanted} is false. */
  public Job(Sync sync, Goal goal, BooleanSupplier wanted) {
    this.sync = sync;
    this.goal = goal;
    this.wanted = wanted;
    this.librarian = sync.librarian();
    this.erasuresAtStart = librarian.erasures();
    this.unclaimedSubject = goal.subject;
  }

  public Async<Reply> run() {
    return sync.chooseCookieStore()
        .then(
            store -> {
              cookieStore = store.orElse("");
              return store.isPresent() ? step() : Async.<Reply>of(new Reply.Failed(Failure.NO_TAB));
            })
        .recover(
            failure ->
                NewerRecord.replyTo(
                    failure, new Reply.Failed(Failure.STORAGE, "" + failure.getMessage())));
  }

  /** Whether any answer reached a library. */
  public boolean hasStored() {
    return stored;
  }

  /** Whether the libraries were erased since it began, after which it must leave no trace. */
  public boolean wasErased() {
    return erasuresAtStart != librarian.erasures();
  }

  public News news() {
    return new News(accountId, news);
  }

  private Async<Reply> step() {
    return inLibrary(open -> Async.of(Optional.of(open.state())), Optional.<SyncState>empty())
        .then(this::carryOn);
  }

  private Async<Reply> carryOn(Optional<SyncState> state) {
    if (!wanted.getAsBoolean() || wasErased()) {
      return Async.of(Reply.done());
    }
    if (state.isPresent() && !goal.isFor(accountId)) {
      return Async.of(Reply.Failed.otherAccount());
    }
    Task task =
        state.isEmpty() ? Task.account(Task.Kind.ACCOUNT) : goal.next(state.get(), wallMs());
    if (task == null) {
      return finish(state.get());
    }
    return task.query().route() == Route.ACCOUNT
        ? readAccount(task, this::step)
        : fetch(task, answer -> take(task, answer));
  }

  private Async<Reply> finish(SyncState state) {
    Reply failure = setback == null || goal.isMet(state) ? stall : setback;
    if (failure != null) {
      return Async.of(failure);
    }
    Async<Unit> shown =
        goal.purpose == Purpose.REFRESH ? librarian.show(accountId, "") : Async.done();
    return shown.map(unit -> done(state.summary().caughtUp()));
  }

  private Reply done(boolean caughtUp) {
    return new Reply.Done(Json.object().put("newPosts", news.size()).put("caughtUp", caughtUp));
  }

  private Async<Reply> fetch(Task task, Function<Answer, Async<Reply>> onAnswer) {
    Route route = task.query().route();
    Need need =
        new Need(
            route.budget(),
            task.isForCatalogue() ? Purpose.CATALOGUE : goal.purpose,
            unclaimedSubject);
    unclaimedSubject = null;
    return sync.dispatcher()
        .request(new Request(cookieStore, task.query().path(), need))
        .then(
            result -> {
              if (result instanceof Result.Declined declined) {
                Reply reply = declined.reply();
                return task.kind() == Task.Kind.ACCOUNT
                    ? stayInDoubt(reply).then(this::decline)
                    : note(state ->
                            task.isStillWanted(state)
                                && Setback.declined(state, task, reply, wallMs()))
                        .then(noted -> decline(reply));
              }
              if (result instanceof Result.Overran overran) {
                return suffer(task, Fault.overran(route, overran.kind().wireName()));
              }
              Answer answer = ((Result.Answered) result).answer();
              Fault fault = Fault.of(route, answer);
              return fault == null ? onAnswer.apply(answer) : suffer(task, fault);
            });
  }

  /** The doubt outlives the page that raised it, or a stranger's next page would be stored. */
  private Async<Reply> stayInDoubt(Reply reply) {
    return librarian.question(cookieStore).map(unit -> reply);
  }

  /** Stores the state if {@code change} gives true, and with none of this job's debts. */
  private Async<Boolean> note(Predicate<SyncState> change) {
    return librarian.inTurn(
        () -> wasErased() ? Async.of(false) : librarian.edit(accountId, change));
  }

  private Async<Reply> decline(Reply reply) {
    if (reply instanceof Reply.Failed failed && failed.reason() == Failure.SIGNED_OUT) {
      return librarian.doubt(cookieStore).map(unit -> reply);
    }
    // A check that is told to wait is asked for again, and would start its round of lists afresh.
    // So one that is under way answers, and the background finishes it.
    boolean underWay =
        goal.purpose == Purpose.AUTO_CHECK
            ? !begunFor.isEmpty()
            : goal.purpose == Purpose.REFRESH && listRead;
    return Async.of(reply instanceof Reply.Wait && underWay ? done(false) : reply);
  }

  private Async<Reply> suffer(Task task, Fault fault) {
    if (task.kind() == Task.Kind.MEMBERSHIPS) {
      return note(state -> {
            state.postponeAccount(wallMs());
            return true;
          })
          .then(noted -> step());
    }
    if (task.kind() == Task.Kind.ACCOUNT) {
      return stayInDoubt(fault.toReply());
    }
    if (task.kind() == Task.Kind.POST) {
      return Async.of(fault.toReply());
    }
    return edit(
            task,
            open -> {
              if (!Setback.apply(open.state(), task, fault, wallMs())) {
                giveUp(task, fault);
              }
              return commit(open, List.of(), List.of(), List.of())
                  .map(unit -> goal.isMet(open.state()));
            })
        .then(
            harmless -> {
              if (fault.kind() != Fault.Kind.SERVER || task.kind() != Task.Kind.LIST) {
                return step();
              }
              return Async.of(
                  harmless && goal.purpose == Purpose.CREATOR_CHECK
                      ? new Reply.Wait(WaitReason.BACKOFF, wallMs() + SERVER_REST_MS)
                      : fault.toReply());
            });
  }

  private void giveUp(Task task, Fault fault) {
    if (task.isForCatalogue()) {
      stall = fault.toReply();
    } else {
      setback = fault.toReply();
    }
  }

  private Async<Reply> take(Task task, Answer answer) {
    if (task.kind() == Task.Kind.COLLECTIONS) {
      return takeCollections(task, CollectionPage.read(answer.json(), task.id()));
    }
    String campaignId = task.kind() == Task.Kind.POST ? "" : task.id();
    return takePosts(
        task, answer, PostPage.read(answer.json(), campaignId, serverNowMs(answer), sync.parser()));
  }

  private Async<Reply> takeCollections(Task task, CollectionPage page) {
    return edit(
            task,
            open -> {
              open.state().campaign(task.id(), wallMs()).catalogue.advanceCollections(page);
              return commit(open, List.of(), List.of(), page.collections()).map(unit -> true);
            })
        .then(settled -> step());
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
                    .then(known -> store(open, task, answer, page, known)))
        .then(
            settled -> {
              accountJustRead = false;
              return settled
                  ? step()
                  : readAccount(
                      Task.account(Task.Kind.ACCOUNT),
                      () -> accountId.equals(askedAs) ? takePosts(task, answer, page) : step());
            });
  }

  /** False if the page must wait for the account to be read. */
  private Async<Boolean> store(
      Librarian.Open open, Task task, Answer answer, PostPage page, Map<String, StoredPost> known) {
    Intake intake = new Intake(open.state(), task, page, known, serverNowMs(answer), wallMs());
    if (!accountJustRead && intake.needsAccountCheck()) {
      return Async.of(false);
    }
    if (!intake.apply()) {
      giveUp(task, Fault.stuck(task.query().route(), answer));
    }
    return commit(open, intake.arrivals(), page.creators(), List.of())
        .map(
            unit -> {
              news.addAll(intake.news());
              listRead |= task.kind() == Task.Kind.LIST;
              return true;
            });
  }

  private Async<Reply> readAccount(Task task, Supplier<Async<Reply>> next) {
    int doubtsWhenAsked = librarian.doubts;
    return fetch(
        task,
        answer ->
            librarian.doubts == doubtsWhenAsked || wasErased()
                ? librarian.inTurn(() -> signIn(answer)).then(unit -> next.get())
                : step());
  }

  private Async<Unit> signIn(Answer answer) {
    if (wasErased()) {
      return Async.done();
    }
    Account account = Account.read(answer.json());
    accountId = account.id();
    accountJustRead = true;
    stored = true;
    return librarian.signIn(cookieStore, account, serverNowMs(answer));
  }

  /**
   * Skips the work, and gives true, if the answer is no longer wanted or no longer surely this
   * account's.
   */
  private Async<Boolean> edit(Task task, Function<Librarian.Open, Async<Boolean>> work) {
    String askedAs = accountId;
    return inLibrary(
        open ->
            accountId.equals(askedAs) && task.isStillWanted(open.state())
                ? work.apply(open)
                : Async.of(true),
        true);
  }

  /**
   * Takes a turn in the signed-in account's library, or gives {@code inDoubt} if it is not known
   * whose cookies these are.
   */
  private <T> Async<T> inLibrary(Function<Librarian.Open, Async<T>> work, T inDoubt) {
    return librarian.inTurn(
        () ->
            librarian
                .signIns()
                .then(
                    signIns -> {
                      String signedIn = signIns.accountIn(cookieStore);
                      if (signedIn == null || wasErased()) {
                        return Async.of(inDoubt);
                      }
                      accountId = signedIn;
                      return librarian
                          .open(accountId, wallMs())
                          .then(open -> work.apply(withDebts(open)));
                    }));
  }

  private Librarian.Open withDebts(Librarian.Open open) {
    if (!accountId.equals(begunFor)) {
      goal.begin(open.state(), wallMs());
    }
    return open;
  }

  private Async<Unit> commit(
      Librarian.Open open,
      List<Delivery.Arrival> posts,
      List<Creator> creators,
      List<PostCollection> collections) {
    begunFor = accountId;
    stored = true;
    return librarian.commit(open, posts, creators, collections);
  }

  private long serverNowMs(Answer answer) {
    return answer.serverTimeMs(wallMs());
  }

  private long wallMs() {
    return sync.clock().wallMs();
  }
}
