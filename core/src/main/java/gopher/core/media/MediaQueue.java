package gopher.core.media;

import gopher.core.async.Async;
import gopher.core.async.Unhandled;
import gopher.core.async.Unit;
import gopher.core.limits.MediaLimiter;
import gopher.core.limits.Rule;
import gopher.core.limits.Status;
import gopher.core.media.Download.Miss;
import gopher.core.messages.MediaUse;
import gopher.core.messages.Reply;
import gopher.core.reading.Links;
import gopher.core.reading.MediaLinks;
import gopher.core.reading.WorkerLink;
import gopher.core.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines up the panel's downloads, and starts each one when the worker gives it a permit. Thumbnails
 * have a line of their own, so that a wait for their share does not hold up the open post.
 */
public final class MediaQueue {

  private static final long MIN_HOLD_MS = 250;

  /** The worker and the network. */
  public interface Gateway {
    Async<Reply> askPermit(MediaUse use);

    /** Completes the download's outcome, and settles once the permit has been ended. */
    Async<Unit> transfer(Download download, int permit);

    /** Links expire by Patreon's clock, which this machine's may be far from. */
    long patreonTimeMs();
  }

  private final Clock clock;
  private final Gateway gateway;
  private final Line post = new Line(MediaUse.POST, MediaLimiter.AT_ONCE);
  private final Line thumbnails = new Line(MediaUse.THUMBNAIL, MediaLimiter.THUMBNAILS_AT_ONCE);

  private final List<Async<Unit>> renewalWaits = new ArrayList<>();

  private int running;

  /** Empty until the first status, which its owner must read before anything waits. */
  private List<Rule> rules = List.of();

  /** The downloads that wait for one kind of permit. They start while under {@code atOnce} run. */
  private static final class Line {
    final MediaUse use;
    final int atOnce;
    final Deque<Download> waiting = new ArrayDeque<>();
    Runnable cancelRelease = () -> {};

    /** The worker's refusal, while it stands. */
    @Nullable Reply hold;

    Line(MediaUse use, int atOnce) {
      this.use = use;
      this.atOnce = atOnce;
    }
  }

  public MediaQueue(Clock clock, Gateway gateway) {
    this.clock = clock;
    this.gateway = gateway;
  }

  Async<Download.Ending> add(String url, Download.Kind kind, Download.Watcher watcher) {
    if (!Links.isMedia(url)) {
      return Async.of(Miss.FAILED);
    }
    if (hasExpired(url)) {
      return Async.of(Miss.EXPIRED);
    }
    Download download = new Download(url, kind, watcher);
    Line line = kind == Download.Kind.THUMBNAIL ? thumbnails : post;
    if (kind == Download.Kind.FILE) {
      line.waiting.addFirst(download);
    } else {
      line.waiting.addLast(download);
    }
    if (line.hold != null) {
      watcher.held(line.hold);
    }
    startWhatFits();
    return download.outcome;
  }

  boolean hasExpired(String url) {
    return MediaLinks.hasExpired(url, gateway.patreonTimeMs());
  }

  /** Ends when a renewal's wait does, or sooner if the budgets change. */
  Async<Unit> waitOut(Reply.Wait wait) {
    Async<Unit> over = new Async<>();
    renewalWaits.add(over);
    over.always(
            clock.after(
                Math.max(0, wait.untilMs() - clock.wallMs() + WorkerLink.MARGIN_MS),
                () -> end(over)))
        .reportFailure();
    return over;
  }

  private void end(Async<Unit> renewalWait) {
    if (renewalWaits.remove(renewalWait)) {
      renewalWait.complete(Unit.UNIT);
    }
  }

  /** A stop may have been lifted. A wait runs its course, unless the budgets have changed. */
  public void statusChanged(Status status) {
    List<Rule> now = new ArrayList<>();
    status.meters().forEach(meter -> now.add(meter.rule()));
    boolean budgetsChanged = !rules.isEmpty() && !rules.equals(now);
    rules = now;
    if (budgetsChanged) {
      new ArrayList<>(renewalWaits).forEach(this::end);
    }
    for (Line line : List.of(post, thumbnails)) {
      if (budgetsChanged
          || (line.hold instanceof Reply.Failed failed && failed.reason() != status.stop())) {
        release(line);
      }
    }
  }

  private void release(Line line) {
    line.hold = null;
    startWhatFits();
  }

  private void startWhatFits() {
    startWhatFits(post);
    startWhatFits(thumbnails);
  }

  private void startWhatFits(Line line) {
    while (line.hold == null && running < line.atOnce && !line.waiting.isEmpty()) {
      Download next = line.waiting.removeFirst();
      if (next.watcher.isWanted()) {
        running++;
        gateway
            .askPermit(line.use)
            .then(reply -> answer(line, next, reply))
            .listen(
                ended -> finish(),
                failure -> {
                  Unhandled.report(failure);
                  next.outcome.complete(Miss.FAILED);
                  finish();
                });
      } else {
        next.outcome.complete(Miss.UNWANTED);
      }
    }
  }

  private void finish() {
    running--;
    startWhatFits();
  }

  private Async<Unit> answer(Line line, Download download, Reply reply) {
    if (reply instanceof Reply.Done done) {
      return gateway.transfer(download, done.result().get("permit").asInt());
    }
    line.hold = reply;
    line.waiting.addFirst(download);
    line.waiting.forEach(held -> held.watcher.held(reply));
    if (reply instanceof Reply.Wait wait) {
      line.cancelRelease.run();
      line.cancelRelease =
          clock.after(Math.max(MIN_HOLD_MS, wait.untilMs() - clock.wallMs()), () -> release(line));
    }
    return Async.done();
  }
}
