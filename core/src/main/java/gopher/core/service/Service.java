package gopher.core.service;

import gopher.core.activity.Journal;
import gopher.core.async.Async;
import gopher.core.json.Json;
import gopher.core.limits.LedgerQueue;
import gopher.core.limits.Rules;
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
  private final Platform platform;
  private final Journal journal;
  private final Throttle throttle;
  private @Nullable Operations operations;

  public Service(Platform platform) {
    this.platform = platform;
    Store local = platform.local();
    journal = new Journal(local, platform.clock());
    LedgerQueue ledger = new LedgerQueue(platform.session(), local, platform.clock());
    // The event that woke the worker is still on its way, and will need the ledger.
    ledger.change((current, now) -> current);
    throttle =
        new Throttle(
            ledger,
            () -> Settings.load(local).map(settings -> Rules.with(settings.budgets())),
            journal,
            platform.random());
  }

  /** Answers a message from one of the extension's own pages. It never fails. */
  public Async<Reply> handle(Json message) {
    return Async.of(message)
        .then(this::answer)
        .recover(failure -> NewerRecord.replyTo(failure, new Reply.Failed(Failure.UNAVAILABLE)));
  }

  /** The alarm rang, or the browser or the extension started. */
  public void wake() {
    platform.loader().run(() -> operations().wake());
  }

  /** A tab has loaded, or moved to, {@code path} on Patreon. */
  public void tabVisited(Tabs.Tab tab, String path) {
    platform.loader().run(() -> operations().tabVisited(tab, path));
  }

  private Async<Reply> answer(Json message) {
    if (message.get("type").text().equals(Message.Signal.STATUS.wireName())) {
      return Plan.status(platform, throttle);
    }
    Async<Reply> reply = new Async<>();
    return platform
        .loader()
        .run(() -> Async.of(message).then(operations()::answer).forwardTo(reply))
        .then(loaded -> reply);
  }

  private Operations operations() {
    if (operations == null) {
      operations = new Operations(platform, throttle, journal);
    }
    return operations;
  }
}
