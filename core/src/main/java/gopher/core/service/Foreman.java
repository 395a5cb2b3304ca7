package gopher.core.service;

import gopher.core.async.Async;
import gopher.core.async.SerialQueue;
import gopher.core.async.Unit;
import gopher.core.messages.Failure;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import gopher.core.requests.Throttle;
import gopher.core.settings.Accounts;
import gopher.core.settings.Settings;
import gopher.core.sync.Goal;
import gopher.core.sync.Job;
import gopher.core.sync.News;
import gopher.core.sync.Sync;
import gopher.core.time.Millis;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Starts jobs and keeps the {@link Schedule}. Identical jobs are one job, background work stands
 * back while anyone waits for another, and an alarm is set whenever work could outlive the worker.
 */
final class Foreman {
  /** The shortest alarm that Chrome allows. */
  private static final long WATCHDOG_MS = 30 * Millis.SECOND;

  private static final int MAX_JOBS = 32;

  private final Platform platform;
  private final Sync sync;
  private final Throttle throttle;
  private final SerialQueue turns = new SerialQueue();
  private final Map<String, Async<Reply>> jobs = new HashMap<>();
  private boolean backgroundRunning;

  /** The running background job may have missed work, or been told to stand back. */
  private boolean backgroundAgain;

  private boolean paused;

  Foreman(Platform platform, Sync sync, Throttle throttle) {
    this.throttle = throttle;
    this.platform = platform;
    this.sync = sync;
  }

  /** The schedule and the settings, as of one turn. */
  record Plan(Schedule schedule, Settings settings, long wallMs) {}

  Async<Plan> plan() {
    Async<Settings> settings = Settings.load(platform.local());
    return platform
        .local()
        .read(Schedule.KEY)
        .then(
            stored ->
                settings.map(
                    chosen ->
                        new Plan(Schedule.fromJson(stored), chosen, platform.clock().wallMs())));
  }

  Async<Reply> refresh(Message.Refresh message) {
    return share(
        message.subject() + " " + message.auto(),
        () -> {
          if (!message.auto()) {
            return check(message);
          }
          return plan()
              .then(
                  plan ->
                      plan.settings().paused()
                          ? Async.<Reply>of(new Reply.Failed(Failure.PAUSED))
                          : check(message));
        });
  }

  Async<Reply> renew(String postId) {
    return share("post:" + postId, () -> new Job(sync, Goal.renew(postId), () -> true).run());
  }

  /** Changes the schedule, then runs what is due and nothing else. */
  Async<Unit> wake(Consumer<Plan> change) {
    return edit(change)
        .accept(
            plan -> {
              Long checkMs = plan.schedule().nextCheckMs(plan.settings(), plan.wallMs());
              if (checkMs != null
                  && checkMs <= plan.wallMs()
                  && !plan.schedule().has(Failure.NO_TAB)) {
                refresh(new Message.Refresh(Message.FEED, true));
              } else {
                runBackgroundIfDue(plan);
              }
            });
  }

  /** There may be new background work. */
  Async<Unit> resumeBackground() {
    return edit(plan -> {
          plan.schedule().tabAppeared();
          plan.schedule().resumeMs = plan.wallMs();
        })
        .accept(this::runBackgroundIfDue);
  }

  /** Changes the schedule, then brings the alarm, the badge and the panels into line with it. */
  Async<Plan> edit(Consumer<Plan> change) {
    return turns.run(
        () ->
            plan()
                .then(
                    plan -> {
                      plan.schedule().follow(plan.settings().budgets(), plan.wallMs());
                      change.accept(plan);
                      paused = plan.settings().paused() || !plan.schedule().started;
                      return platform
                          .local()
                          .write(Schedule.KEY, plan.schedule().toJson())
                          .always(() -> publish(plan))
                          .map(stored -> plan);
                    }));
  }

  /** A message that arrives while its twin is running gets that one's answer. */
  private Async<Reply> share(String key, Supplier<Async<Reply>> work) {
    Async<Reply> running = jobs.get(key);
    if (running != null) {
      return running;
    }
    if (jobs.size() >= MAX_JOBS) {
      return Async.of(new Reply.Wait(WaitReason.BUDGET, platform.clock().wallMs() + WATCHDOG_MS));
    }
    Async<Reply> reply = new Async<>();
    jobs.put(key, reply);
    platform.host().setAlarm(platform.clock().wallMs() + WATCHDOG_MS);
    work.get()
        .always(
            () -> {
              jobs.remove(key);
              edit(plan -> {}).accept(this::runBackgroundIfDue);
            })
        .listen(reply::complete, reply::fail);
    return reply;
  }

  private Async<Reply> check(Message.Refresh message) {
    Job job = new Job(sync, Goal.refresh(message), () -> true);
    return job.run()
        .then(
            reply ->
                edit(plan -> {
                      if (job.hasStored() && !message.auto()) {
                        throttle.signedIn();
                      }
                      Schedule schedule = plan.schedule();
                      schedule.started = true;
                      if (message.subject().equals(Message.FEED)) {
                        schedule.afterCheck(
                            reply, plan.settings(), plan.wallMs(), platform.random().getAsDouble());
                      }
                      if (job.hasStored()) {
                        schedule.resumeMs = plan.wallMs();
                      }
                      if (message.auto()) {
                        tell(job.news(), plan.settings());
                      }
                    })
                    .map(plan -> reply)
                    .recover(unstored -> reply));
  }

  private void runBackgroundIfDue(Plan plan) {
    Long resumeMs = plan.schedule().resumeMs;
    if (resumeMs == null || resumeMs > plan.wallMs() || plan.schedule().has(Failure.NO_TAB)) {
      return;
    }
    backgroundAgain = backgroundRunning;
    if (!backgroundRunning && mayRunBackground()) {
      runBackground();
    }
  }

  private void runBackground() {
    backgroundRunning = true;
    platform.host().setAlarm(platform.clock().wallMs() + WATCHDOG_MS);
    Job job = new Job(sync, Goal.background(), this::mayRunBackground);
    job.run()
        .then(
            reply ->
                edit(
                    plan -> {
                      backgroundRunning = false;
                      Schedule schedule = plan.schedule();
                      if (reply instanceof Reply.Done && job.hasStored()) {
                        schedule.problem = null;
                      }
                      if (!(reply instanceof Reply.Done && backgroundAgain)) {
                        schedule.afterBackground(reply, plan.wallMs());
                      }
                      tell(job.news(), plan.settings());
                    }))
        .listen(this::runBackgroundIfDue, unstored -> backgroundRunning = false);
  }

  private boolean mayRunBackground() {
    boolean free = jobs.isEmpty() && !paused;
    backgroundAgain |= !free;
    return free;
  }

  private void tell(News news, Settings settings) {
    if (settings.notifications() && !news.items().isEmpty()) {
      platform.host().notifyOf(news);
    }
  }

  private void publish(Plan plan) {
    boolean busy = backgroundRunning || !jobs.isEmpty();
    platform
        .host()
        .setAlarm(
            busy
                ? Long.valueOf(plan.wallMs() + WATCHDOG_MS)
                : plan.schedule().nextWakeMs(plan.settings(), plan.wallMs()));
    Reply.Failed problem = plan.schedule().problem;
    boolean troubled =
        problem != null
            && problem.reason() != Failure.NO_TAB
            && problem.reason() != Failure.NO_RUNNER;
    throttle
        .status(problem, null)
        .map(status -> troubled || status.stop() != null)
        .recover(unreadable -> true)
        .then(
            needed ->
                Accounts.load(platform.local())
                    .accept(
                        accounts ->
                            platform
                                .host()
                                .showState(
                                    accounts.currentId(),
                                    needed ? Host.Attention.NEEDED : Host.Attention.NONE)));
  }
}
