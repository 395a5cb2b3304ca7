package gopher.core.service;

import gopher.core.activity.Journal;
import gopher.core.async.Async;
import gopher.core.async.Deferred;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.limits.LedgerQueue;
import gopher.core.messages.Failure;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.requests.Tabs;
import gopher.core.requests.Throttle;
import gopher.core.settings.Settings;
import gopher.core.storage.NewerRecord;
import gopher.core.storage.Store;
import org.jspecify.annotations.Nullable;

/** The worker, less the browser: one of these lives as long as the worker does. */
public final class Service {
  /** An event that takes longer than this to arrive is not the one that woke the worker. */
  private static final long WAKING_MS = 50;

  private final Platform platform;
  private final Journal journal;
  private final Throttle throttle;
  private final long startedMs;
  private @Nullable Operations operations;

  /**
   * Worked out while the event that woke the worker is still on its way, in case that is an opening
   * panel, which asks for this.
   */
  private @Nullable Async<Reply> statusAtStart;

  public Service(Platform platform) {
    this.platform = platform;
    Store local = platform.local();
    journal = new Journal(local, platform.clock());
    LedgerQueue ledger = new LedgerQueue(platform.session(), local, platform.clock());
    throttle =
        new Throttle(
            ledger, () -> Settings.load(local).map(Settings::rules), journal, platform.random());
    // Asked for in one turn, the ledger and the plan share a trip to storage.
    ledger.change((current, now) -> current);
    startedMs = platform.clock().monotonicMs();
    statusAtStart = Plan.status(platform, throttle);
  }

  /** Answers a message from one of the extension's own pages. It never fails. */
  public Async<Reply> handle(Json message) {
    return Async.of(message)
        .then(this::answer)
        .recover(failure -> NewerRecord.replyTo(failure, new Reply.Failed(Failure.UNAVAILABLE)));
  }

  /** The alarm rang, or the browser or the extension started. */
  public void wake() {
    operate(() -> operations().wake());
  }

  /** A tab has loaded, or moved to, {@code path} on Patreon. */
  public void tabVisited(Tabs.Tab tab, String path) {
    operate(() -> operations().tabVisited(tab, path));
  }

  private Async<Reply> answer(Json message) {
    if (message.get("type").text().equals(Message.Signal.STATUS.wireName())) {
      return status();
    }
    Async<Reply> reply = new Async<>();
    return operate(() -> Async.of(message).then(operations()::answer).forwardTo(reply))
        .then(loaded -> reply);
  }

  private Async<Reply> status() {
    Async<Reply> ready = statusAtStart;
    statusAtStart = null;
    return ready != null && platform.clock().monotonicMs() - startedMs <= WAKING_MS
        ? ready
        : Plan.status(platform, throttle);
  }

  private Async<Unit> operate(Deferred work) {
    statusAtStart = null;
    return platform.loader().run(work);
  }

  private Operations operations() {
    if (operations == null) {
      operations = new Operations(platform, throttle, journal);
    }
    return operations;
  }
}
