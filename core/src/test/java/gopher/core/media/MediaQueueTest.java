package gopher.core.media;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.async.Async;
import gopher.core.async.Interruption;
import gopher.core.async.Unit;
import gopher.core.fakes.FakeClock;
import gopher.core.json.Json;
import gopher.core.limits.Rules;
import gopher.core.limits.Status;
import gopher.core.limits.Tabless;
import gopher.core.media.Download.Miss;
import gopher.core.messages.Failure;
import gopher.core.messages.MediaUse;
import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import gopher.core.reading.WorkerLink;
import gopher.core.time.Millis;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class MediaQueueTest {
  private static final String HOST = "https://c10.patreonusercontent.com/";
  private static final Reply PERMIT = new Reply.Done(Json.object().put("permit", 1));

  private final FakeClock clock = new FakeClock();
  private final Deque<Async<Reply>> refusals = new ArrayDeque<>();
  private final List<Download> started = new ArrayList<>();
  private final List<Async<FreshLinks>> renewals = new ArrayList<>();
  private final List<MediaUse> asked = new ArrayList<>();
  private final Waiter waiter = new Waiter();
  private final MediaQueue queue = new MediaQueue(clock, new FakeGateway());
  private final RenewingDownloads downloads =
      new RenewingDownloads(queue, clock, postId -> renewal());

  private record Came() implements Download.Arrived {}

  private long patreonAheadMs;

  private final class FakeGateway implements MediaQueue.Gateway {
    @Override
    public long patreonTimeMs() {
      return clock.wallMs() + patreonAheadMs;
    }

    @Override
    public Async<Reply> askPermit(MediaUse use) {
      asked.add(use);
      return refusals.isEmpty() ? Async.of(PERMIT) : refusals.remove();
    }

    @Override
    public Async<Unit> transfer(Download download, int permit) {
      started.add(download);
      return download.outcome.map(ended -> Unit.UNIT);
    }
  }

  private static final class Waiter implements Download.Watcher {
    final List<Reply> holds = new ArrayList<>();
    boolean wanted = true;

    @Override
    public boolean isWanted() {
      return wanted;
    }

    @Override
    public void held(Reply reason) {
      holds.add(reason);
    }
  }

  @Test
  void fourRunAtOnceAndAClickedFileGoesBeforePictures() {
    List.of("a", "b", "c", "d", "e").forEach(name -> picture(live(name)).reportFailure());
    queue.add(live("file"), Download.Kind.FILE, waiter).reportFailure();
    assertThat(started).hasSize(4);

    started.get(0).outcome.complete(new Came());
    assertThat(started)
        .hasSize(5)
        .last()
        .extracting(download -> download.url)
        .isEqualTo(live("file"));
  }

  @Test
  void aWaitRunsItsCourseAndWhatIsNoLongerWantedCostsNothing() {
    Reply.Wait wait = waitOf(10_000);
    refusals.add(Async.of(wait));
    Async<Download.Ending> ending = picture(live("a"));
    queue.add(live("b"), Download.Kind.PICTURE, () -> true).reportFailure();
    queue.statusChanged(status(null, List.of()));
    waiter.wanted = false;
    clock.advance(9_999);
    assertThat(started).isEmpty();
    assertThat(waiter.holds).containsExactly(wait);

    clock.advance(1);
    assertThat(clock.await(ending)).isEqualTo(Miss.UNWANTED);
    assertThat(started).extracting(download -> download.url).containsExactly(live("b"));
  }

  @Test
  void thumbnailsThatWaitForTheirShareDoNotHoldUpTheOpenPost() {
    refusals.add(Async.of(waitOf(10_000)));
    List.of("a", "b").forEach(this::thumbnail);

    picture(live("page")).reportFailure();

    assertThat(asked).containsExactly(MediaUse.THUMBNAIL, MediaUse.POST);
    assertThat(started).extracting(download -> download.url).containsExactly(live("page"));
    clock.advance(10_000);
    assertThat(started).hasSize(3);
  }

  @Test
  void thumbnailsLeaveAPlaceFreeAndGiveTheNextToTheOpenPost() {
    List.of("a", "b", "c", "d").forEach(this::thumbnail);
    List.of("one", "two").forEach(name -> picture(live(name)).reportFailure());

    started.get(0).outcome.complete(new Came());

    assertThat(started)
        .extracting(download -> download.url)
        .containsExactly(live("a"), live("b"), live("c"), live("one"), live("two"));
  }

  private void thumbnail(String name) {
    queue.add(live(name), Download.Kind.THUMBNAIL, waiter).reportFailure();
  }

  @Test
  void aChangeOfBudgetsEndsAWait() {
    queue.statusChanged(status(null, List.of(new Status.Meter(Rules.BUILT_IN.get(1), 0, 0))));
    refusals.add(Async.of(waitOf(10_000)));
    picture(live("a")).reportFailure();
    queue.statusChanged(status(null, List.of(new Status.Meter(Rules.BUILT_IN.get(0), 0, 0))));

    assertThat(started).hasSize(1);
  }

  @Test
  void aRenewalsWaitOutlastsEveryStatusWithTheSameBudgets() {
    Status usual = status(null, List.of(new Status.Meter(Rules.BUILT_IN.get(0), 0, 0)));
    picture(expired("a")).reportFailure();
    renewals.get(0).complete(FreshLinks.refused(waitOf(10_000)));

    queue.statusChanged(usual);
    queue.statusChanged(usual);
    assertThat(renewals).hasSize(1);

    queue.statusChanged(status(null, List.of()));
    assertThat(renewals).hasSize(2);
  }

  @Test
  void aStopHoldsUntilItIsLifted() {
    refusals.add(Async.of(new Reply.Failed(Failure.CHALLENGE)));
    picture(live("a")).reportFailure();
    queue.statusChanged(status(Failure.CHALLENGE, List.of()));
    clock.advance(Millis.HOUR);
    assertThat(started).isEmpty();

    queue.statusChanged(status(null, List.of()));
    assertThat(started).hasSize(1);
  }

  @Test
  void aStoppedWorkerFailsOneDownloadAndIsNoIncident() {
    refusals.add(Async.failed(new Interruption("stopped")));

    assertThat(clock.await(picture(live("a")))).isEqualTo(Miss.FAILED);
    picture(live("b")).reportFailure();
    assertThat(started).hasSize(1);
  }

  @Test
  void aLinkToAnotherHostIsNeverFetched() {
    assertThat(clock.await(picture("https://example.com/a?token=1"))).isEqualTo(Miss.FAILED);
    assertThat(started).isEmpty();
  }

  @Test
  void aLinkExpiresByPatreonsClock() {
    patreonAheadMs = -clock.wallMs();
    picture(expired("a")).reportFailure();

    assertThat(renewals).isEmpty();
    assertThat(started).hasSize(1);
  }

  @Test
  void aPostsExpiredLinksShareOneRenewal() {
    picture(expired("a")).reportFailure();
    picture(expired("b")).reportFailure();
    assertThat(renewals).hasSize(1);

    renewals.get(0).complete(FreshLinks.of(List.of(live("b"), live("a"))));
    assertThat(started).extracting(download -> download.url).containsExactly(live("a"), live("b"));
  }

  @Test
  void aFruitlessRenewalIsRepeatedOnlyOnRequestOrAfterAnHour() {
    Async<Download.Ending> first = picture(expired("a"));
    renewals.get(0).complete(FreshLinks.NONE);
    assertThat(clock.await(first)).isEqualTo(Miss.EXPIRED);
    assertThat(clock.await(picture(expired("a")))).isEqualTo(Miss.EXPIRED);
    assertThat(renewals).hasSize(1);

    downloads.allowRetry("post");
    picture(expired("a")).reportFailure();
    assertThat(renewals).hasSize(2);

    clock.advance(Millis.HOUR);
    picture(expired("a")).reportFailure();
    assertThat(renewals).hasSize(3);
  }

  @Test
  void aRenewalWaitsOnceAndThenLeavesItToTheUser() {
    Async<Download.Ending> ending = picture(expired("a"));
    renewals.get(0).complete(FreshLinks.refused(waitOf(10_000)));
    clock.advance(10_000);
    assertThat(renewals).hasSize(1);

    clock.advance(WorkerLink.MARGIN_MS);
    renewals.get(1).complete(FreshLinks.refused(waitOf(10_000)));
    assertThat(clock.await(ending)).isEqualTo(Miss.DEFERRED);
    assertThat(renewals).hasSize(2);
  }

  @Test
  void aRenewalThatFailsNamesItsCause() {
    Reply.Failed noTab = new Reply.Failed(Failure.NO_TAB);
    Async<Download.Ending> first = picture(expired("a"));
    renewals.get(0).complete(FreshLinks.refused(noTab));
    assertThat(clock.await(first)).isEqualTo(new Download.Unrenewed(noTab));

    downloads.allowRetry("post");
    Async<Download.Ending> second = picture(expired("a"));
    renewals.get(1).complete(FreshLinks.LOCKED);
    assertThat(clock.await(second)).isEqualTo(Miss.LOCKED);
  }

  @Test
  void aFreshLinkThatIsRefusedIsBlamedOnTheHostAndMayBeRenewedAgain() {
    Async<Download.Ending> first = picture(expired("a"));
    renewals.get(0).complete(FreshLinks.of(List.of(live("a"))));
    started.get(0).outcome.complete(Miss.EXPIRED);
    assertThat(clock.await(first)).isEqualTo(Miss.REFUSED);

    Async<Download.Ending> reopened = picture(live("a"));
    started.get(1).outcome.complete(Miss.EXPIRED);
    assertThat(clock.await(reopened)).isEqualTo(Miss.REFUSED);
    assertThat(renewals).hasSize(1);

    downloads.allowRetry("post");
    picture(expired("a")).reportFailure();
    assertThat(renewals).hasSize(2);
  }

  @Test
  void aThumbnailIsNotWorthARenewal() {
    FileLink link = new FileLink(expired("a"), "1", null);

    assertThat(clock.await(downloads.fetch(link, Download.Kind.PICTURE, waiter)))
        .isEqualTo(Miss.EXPIRED);
    assertThat(renewals).isEmpty();
  }

  private Async<Download.Ending> picture(String url) {
    return downloads.fetch(new FileLink(url, "1", "post"), Download.Kind.PICTURE, waiter);
  }

  private Async<FreshLinks> renewal() {
    Async<FreshLinks> asked = new Async<>();
    renewals.add(asked);
    return asked;
  }

  private Reply.Wait waitOf(long delayMs) {
    return new Reply.Wait(WaitReason.BUDGET, clock.wallMs() + delayMs);
  }

  private static Status status(@Nullable Failure stop, List<Status.Meter> meters) {
    return new Status(stop, null, null, null, null, meters, Tabless.POSSIBLE);
  }

  private static String live(String name) {
    return HOST + name + "?token-time=9999999999";
  }

  private static String expired(String name) {
    return HOST + name + "?token-time=1";
  }
}
