package gopher.core.sync;

import gopher.core.async.Async;
import gopher.core.async.SerialQueue;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.messages.Message;
import gopher.core.patreon.Account;
import gopher.core.posts.Creator;
import gopher.core.posts.PostCollection;
import gopher.core.settings.Accounts;
import gopher.core.storage.Store;
import gopher.core.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The worker's one way to the libraries, and to the record of who is signed in where. Changes run
 * one at a time, so two jobs cannot overwrite each other's state.
 */
public final class Librarian {
  private static final String STATE_OF = "state of ";
  private static final int MAX_CAMPAIGNS = 2_000;

  private final Libraries libraries;
  private final Store local;
  private final Clock clock;
  private final SerialQueue turns = new SerialQueue();
  private final Remembered records = new Remembered();

  /** Goes up with each erasure, which ends the jobs that began before it. */
  private int erasures;

  /** Goes up with each doubt, which outdates an answer from {@code current_user} on its way. */
  int doubts;

  public Librarian(Libraries libraries, Store local, Clock clock) {
    this.libraries = libraries;
    this.local = local;
    this.clock = clock;
  }

  /** A library and its state, for the length of one turn. */
  record Open(String accountId, Library library, SyncState state) {}

  public int erasures() {
    return erasures;
  }

  <T> Async<T> inTurn(Supplier<Async<T>> work) {
    return turns.run(work);
  }

  /** {@code nowMs} is when a new library begins. */
  Async<Open> open(String accountId, long nowMs) {
    return libraries
        .open(accountId)
        .then(
            library ->
                records
                    .read(STATE_OF + accountId, library::syncState)
                    .map(
                        stored -> new Open(accountId, library, SyncState.fromJson(stored, nowMs))));
  }

  Async<Unit> commit(
      Open open,
      List<Delivery.Arrival> posts,
      List<Creator> creators,
      List<PostCollection> collections) {
    SyncState state = open.state();
    state.completeConfirmedCatalogues();
    Json stored = state.toJson();
    return records.written(
        STATE_OF + open.accountId(),
        stored,
        open.library().commit(new Delivery(posts, creators, collections, stored, state.summary())));
  }

  Async<SignIns> signIns() {
    return read(SignIns.KEY).map(SignIns::fromJson);
  }

  /**
   * Records whose cookies these are, within a turn. Unless they were that account's all along, its
   * library goes on show and the posts that came locked since the last proof are read again.
   */
  Async<Unit> signIn(String cookieStore, Account account, long serverNowMs) {
    return signIns()
        .then(
            signIns -> {
              boolean doubted = signIns.accountIn(cookieStore) == null;
              boolean unbroken = signIns.confirm(cookieStore, account.id());
              Async<Unit> stored =
                  open(account.id(), serverNowMs)
                      .then(
                          open -> {
                            if (unbroken) {
                              open.state().trustLocks();
                            } else {
                              open.state().distrustLocks();
                            }
                            open.state().takeMemberships(account, serverNowMs, clock.wallMs());
                            return commit(open, List.of(), account.creators(), List.of());
                          });
              Async<Unit> shown =
                  unbroken ? stored : stored.then(unit -> showInTurn(account.id(), account.name()));
              return unbroken && !doubted ? shown : shown.then(unit -> save(signIns));
            });
  }

  private Async<Unit> save(SignIns signIns) {
    return write(SignIns.KEY, signIns.toJson());
  }

  Async<Accounts> accounts() {
    return read(Accounts.KEY).map(Accounts::fromJson);
  }

  private Async<Json> read(String key) {
    return records.read(key, () -> local.read(key));
  }

  private Async<Unit> write(String key, Json value) {
    return records.written(key, value, local.write(key, value));
  }

  private Async<Unit> showInTurn(String accountId, String name) {
    return accounts()
        .then(
            accounts ->
                accounts.currentId().equals(accountId)
                        && (name.isEmpty() || name.equals(accounts.names().get(accountId)))
                    ? Async.done()
                    : write(Accounts.KEY, accounts.showing(accountId, name).toJson()));
  }

  public Async<Unit> show(String accountId, String name) {
    return inTurn(() -> showInTurn(accountId, name));
  }

  /** Nothing from this cookie store is kept until {@code current_user} has said whose it is. */
  public Async<Unit> doubt(String cookieStore) {
    doubts++;
    return editSignIns(signIns -> signIns.forget(cookieStore));
  }

  /** The same, but the account that was there is taken to have stayed if it answers. */
  Async<Unit> question(String cookieStore) {
    return editSignIns(signIns -> signIns.question(cookieStore));
  }

  private Async<Unit> editSignIns(Predicate<SignIns> change) {
    return inTurn(
        () -> signIns().then(signIns -> change.test(signIns) ? save(signIns) : Async.done()));
  }

  /** False if there is no library yet, or it has no room for another creator. */
  public Async<Boolean> steerCatalogue(Message.Catalogue message) {
    return editCurrent(
        state -> {
          if (state.campaigns.size() >= MAX_CAMPAIGNS
              && !state.campaigns.containsKey(message.campaignId())) {
            return false;
          }
          Campaign campaign = state.campaign(message.campaignId(), clock.wallMs());
          campaign.catalogue.apply(message.action());
          if (message.action() == Message.CatalogueAction.FORGET) {
            campaign.forgetPosts(clock.wallMs(), state.stream.knownMs);
          }
          return true;
        });
  }

  public Async<Boolean> rereadStream(long oldestMs) {
    return editCurrent(
        state -> {
          state.stream.reread(oldestMs, Source.Debt.NOW);
          return true;
        });
  }

  public Async<Unit> erase() {
    erasures++;
    return inTurn(
        () ->
            save(new SignIns())
                .then(saved -> write(Accounts.KEY, new Accounts("", Map.of()).toJson()))
                .then(saved -> libraries.erase())
                .always(records::clear));
  }

  private Async<Boolean> editCurrent(Predicate<SyncState> change) {
    return inTurn(
        () ->
            accounts()
                .then(
                    accounts ->
                        accounts.currentId().isEmpty()
                            ? Async.of(false)
                            : edit(accounts.currentId(), change)));
  }

  /** Stores the state if {@code change} gives true, within a turn. */
  Async<Boolean> edit(String accountId, Predicate<SyncState> change) {
    return open(accountId, clock.wallMs())
        .then(
            open ->
                change.test(open.state())
                    ? commit(open, List.of(), List.of(), List.of()).map(stored -> true)
                    : Async.of(false));
  }
}
