package gopher.core.service;

import gopher.core.async.Async;
import gopher.core.async.Unhandled;
import gopher.core.async.Unit;
import gopher.core.messages.Failure;
import gopher.core.messages.LockAnswer;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import gopher.core.requests.Throttle;
import gopher.core.settings.Settings;
import gopher.core.sync.News;
import gopher.core.sync.jobs.Diagnosis;
import gopher.core.sync.jobs.JobReport;
import gopher.core.sync.jobs.SyncContext;
import gopher.core.sync.jobs.SyncJob;
import gopher.core.sync.tasks.Goal;
import gopher.core.time.Watchdog;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Starts jobs, for messages and by the {@link Schedule}. Identical jobs are one job, and background
 * work stands back while anyone waits for another.
 */
final class JobRunner {
  private static final int MAX_JOBS = 32;

  private final Platform platform;
  private final SyncContext sync;
  private final Throttle throttle;
  private final Scheduler scheduler;
  private final Map<String, Async<Reply>> jobs = new HashMap<>();
  private boolean backgroundRunning;

  /** The running background job may have missed work, or been told to stand back. */
  private boolean backgroundAgain;

  JobRunner(Platform platform, SyncContext sync, Throttle throttle) {
    this.platform = platform;
    this.sync = sync;
    this.throttle = throttle;
    scheduler = new Scheduler(platform, throttle, () -> backgroundRunning || !jobs.isEmpty());
  }

  Scheduler scheduler() {
    return scheduler;
  }

  Async<Reply> refresh(Message.Refresh asked) {
    Message.Refresh message = asked.pressedNoLaterThan(platform.clock().wallMs());
    String name =
        message.subject() + " " + message.auto() + message.memberships() + message.accountId();
    return share(name, () -> message.auto() ? checkUnlessPaused(message) : check(message));
  }

  Async<Reply> renew(Message.Renew message) {
    return share(
        "renew " + message.postId() + " " + message.accountId(), () -> run(Goal.of(message)));
  }

  Async<Reply> fetchComments(Message.Comments message) {
    return share(
        "comments " + message.postId() + " " + message.accountId() + " " + message.cursor(),
        () -> run(Goal.of(message)));
  }

  /** It needs no tab and no request if Patreon has just said that the post is locked. */
  Async<Reply> checkLock(Message.CheckLock message) {
    Async<Optional<LockAnswer>> recent =
        message.again()
            ? Async.of(Optional.empty())
            : sync.storage().recentLock(message.accountId(), message.postId());
    return recent.then(
        known ->
            known.isPresent()
                ? Async.of(known.get().toReply())
                : share(
                    "lock " + message.postId() + " " + message.accountId(),
                    () -> run(Goal.of(message))));
  }

  Async<Reply> diagnose() {
    return share("diagnosis", () -> Diagnosis.run(sync));
  }

  /** Changes the schedule, then runs what is due and nothing else. */
  Async<Unit> wake(Consumer<ScheduleSnapshot> change) {
    return scheduler
        .edit(change)
        .accept(
            now -> {
              Message.Refresh due = now.schedule().dueRefresh(now.settings(), now.wallMs());
              if (due == null) {
                runBackgroundIfDue(now);
              } else {
                refresh(due).reportFailure();
              }
            });
  }

  /** There may be new background work. */
  Async<Unit> resumeBackground() {
    return scheduler
        .edit(now -> now.schedule().resumeMs = now.wallMs())
        .accept(this::runBackgroundIfDue);
  }

  /** A message that arrives while its twin is running gets that one's answer. */
  private Async<Reply> share(String name, Supplier<Async<Reply>> work) {
    String key = name + " " + sync.storage().erasures();
    Async<Reply> running = jobs.get(key);
    if (running != null) {
      return running;
    }
    if (jobs.size() >= MAX_JOBS) {
      return Async.of(
          new Reply.Wait(WaitReason.BUDGET, platform.clock().wallMs() + Watchdog.DELAY_MS));
    }
    Async<Reply> reply = new Async<>();
    jobs.put(key, reply);
    scheduler.setWatchdog();
    work.get()
        .always(
            () -> {
              jobs.remove(key);
              scheduler.edit(now -> {}).accept(this::runBackgroundIfDue).reportFailure();
            })
        .forwardTo(reply);
    return reply;
  }

  /** One post can show that others have opened, which the background then reads. */
  private Async<Reply> run(Goal goal) {
    return SyncJob.run(sync, goal, () -> true)
        .then(
            report ->
                afterJob(
                    report,
                    now -> {
                      if (report.stored()) {
                        now.schedule().resumeMs = now.wallMs();
                      }
                    }));
  }

  private Async<Reply> checkUnlessPaused(Message.Refresh message) {
    return scheduler
        .load()
        .then(
            now ->
                now.settings().paused()
                    ? Async.of(new Reply.Failed(Failure.PAUSED))
                    : check(message));
  }

  private Async<Reply> check(Message.Refresh message) {
    long sentMs = platform.clock().wallMs();
    return SyncJob.run(sync, Goal.of(message), () -> !(message.auto() && scheduler.isPaused()))
        .then(report -> afterJob(report, now -> afterCheck(message, report, sentMs, now)));
  }

  /** The job's reply stands even if the schedule cannot be stored. */
  private Async<Reply> afterJob(JobReport report, Consumer<ScheduleSnapshot> change) {
    return scheduler
        .edit(
            now -> {
              if (!report.wasErased()) {
                change.accept(now);
              }
            })
        .map(saved -> report.reply())
        .recover(unstored -> report.reply());
  }

  private void afterCheck(
      Message.Refresh message, JobReport report, long sentMs, ScheduleSnapshot now) {
    Schedule schedule = now.schedule();
    Reply reply = report.reply();
    schedule.started = true;
    boolean signedOut =
        reply instanceof Reply.Failed failed && failed.reason() == Failure.SIGNED_OUT;
    if (report.stored() && !signedOut) {
      schedule.afterAnswers(reply);
      schedule.resumeMs = now.wallMs();
      if (!message.auto()) {
        throttle.signedIn().reportFailure();
      }
    }
    if (message.subject().equals(Message.FEED)) {
      schedule.afterCheck(reply, now.settings(), now.wallMs(), platform.random().getAsDouble());
    }
    if (message.auto()) {
      tell(report.news(), now.settings());
    } else {
      schedule.afterClick(message, reply, sentMs, now.wallMs());
    }
  }

  private void runBackgroundIfDue(ScheduleSnapshot now) {
    Long resumeMs = now.schedule().resumeMs;
    if (resumeMs == null || resumeMs > now.wallMs() || now.schedule().has(Failure.NO_TAB)) {
      return;
    }
    backgroundAgain = backgroundRunning;
    if (!backgroundRunning && mayRunBackground()) {
      runBackground();
    }
  }

  private void runBackground() {
    backgroundRunning = true;
    scheduler.setWatchdog();
    SyncJob.run(sync, Goal.background(), this::mayRunBackground)
        .then(report -> scheduler.edit(now -> afterBackground(report, now)))
        .listen(
            this::runBackgroundIfDue,
            unstored -> {
              backgroundRunning = false;
              Unhandled.report(unstored);
            });
  }

  private void afterBackground(JobReport report, ScheduleSnapshot now) {
    backgroundRunning = false;
    if (report.wasErased()) {
      return;
    }
    if (report.stored()) {
      now.schedule().afterAnswers(report.reply());
    }
    if (!(report.reply() instanceof Reply.Done && backgroundAgain)) {
      now.schedule().afterBackground(report.reply(), now.wallMs());
    }
    tell(report.news(), now.settings());
  }

  private boolean mayRunBackground() {
    boolean free = jobs.isEmpty() && scheduler.hasStarted() && !scheduler.isPaused();
    backgroundAgain |= !free;
    return free;
  }

  private void tell(News news, Settings settings) {
    if (settings.notifications() && !news.items().isEmpty()) {
      platform.host().notifyOf(news);
    }
  }
}
