package gopher.core.service;

import gopher.core.json.Json;
import gopher.core.limits.Rule;
import gopher.core.messages.CheckResult;
import gopher.core.messages.Failure;
import gopher.core.messages.HeldRefresh;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.settings.Settings;
import gopher.core.storage.RecordFormat;
import gopher.core.time.Earliest;
import gopher.core.time.Millis;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When the worker next has something to do. Times are epoch milliseconds.
 *
 * <p>Nothing is planned until the panel has asked for its first check.
 */
final class Schedule {
  static final String KEY = "schedule";

  private static final RecordFormat FORMAT = new RecordFormat(KEY, List.of(Schedule::toVersion2));
  private static final double JITTER = 0.15;
  private static final int QUIET_CHECKS_TO_DOUBLE = 8;

  /** For faults on this side, which a little time often mends. */
  static final long RETRY_MS = 10 * Millis.MINUTE;

  private static final long FIRST_RETRY_MS = 5 * Millis.SECOND;
  private static final long OVERDUE_MS = Millis.DAY;

  boolean started;

  /** How the latest work failed, if it did. */
  Reply.@Nullable Failed problem;

  /** When background work may go on; null if there is none, or it waits for the next check. */
  @Nullable Long resumeMs;

  @Nullable HeldRefresh held;

  /**
   * When a check of the feed last succeeded, or else when the first was tried; null before that.
   */
  private @Nullable Long succeededMs;

  private long checkedMs;
  private @Nullable Long retryMs;
  private int quietChecks;

  /** The user's budgets under which the waits above were set. */
  private List<Rule> budgets = List.of(); // Not List.of(), as in Usage.

  /** In [0, 1), drawn at each check. */
  private double luck;

  /** Null if no check is planned. */
  @Nullable Long nextCheckMs(Settings settings, long wallMs) {
    if (!started || settings.paused()) {
      return null;
    }
    if (checkedMs > wallMs) {
      return wallMs; // The clock was set back.
    }
    if (retryMs != null) {
      return retryMs;
    }
    double slowdown = 1 + (double) quietChecks / QUIET_CHECKS_TO_DOUBLE;
    return checkedMs
        + (long)
            (settings.checkMinutes() * Millis.MINUTE * slowdown * (1 - JITTER + 2 * JITTER * luck));
  }

  /** With no tab there is nothing to wake for, and a tab that opens wakes the worker itself. */
  @Nullable Long nextWakeMs(Settings settings, long wallMs) {
    Long checkMs = nextCheckMs(settings, wallMs);
    if (checkMs == null || has(Failure.NO_TAB)) {
      return null;
    }
    return resumeMs == null ? checkMs : Math.min(checkMs, resumeMs);
  }

  /** Also wakes the worker for a held Refresh, and to say that checks are overdue. */
  @Nullable Long alarmMs(Settings settings, long wallMs) {
    Long alarmMs = nextWakeMs(settings, wallMs);
    if (succeededMs != null && succeededMs + OVERDUE_MS > wallMs) {
      alarmMs = Earliest.of(alarmMs, succeededMs + OVERDUE_MS);
    }
    Long heldMs = held == null ? null : held.retryMs();
    return heldMs == null ? alarmMs : Long.valueOf(Earliest.of(alarmMs, heldMs));
  }

  /** The user's own goes before an automatic one. Null if neither is due. */
  Message.@Nullable Refresh dueRefresh(Settings settings, long wallMs) {
    if (held != null && held.retryMs() != null && held.retryMs() <= wallMs) {
      return held.message();
    }
    Long checkMs = nextCheckMs(settings, wallMs);
    return checkMs != null && checkMs <= wallMs && !has(Failure.NO_TAB)
        ? new Message.Refresh(Message.FEED, true)
        : null;
  }

  /** Null unless no check has succeeded for a day, and something stands in the way of the next. */
  @Nullable CheckObstacle overdueBecause(Settings settings, long wallMs) {
    if (succeededMs == null || wallMs < succeededMs + OVERDUE_MS) {
      return null;
    }
    if (settings.paused()) {
      return CheckObstacle.PAUSED;
    }
    if (problem != null) {
      return CheckObstacle.of(problem.reason());
    }
    return retryMs != null && retryMs > wallMs ? CheckObstacle.WAITING : null;
  }

  boolean waitsForTab() {
    return has(Failure.NO_TAB) || (held != null && held.waitsFor(Failure.NO_TAB));
  }

  void tabFound(long wallMs) {
    problem = has(Failure.NO_TAB) ? null : problem;
    releaseHeld(Failure.NO_TAB, wallMs);
  }

  private void releaseHeld(Failure mended, long wallMs) {
    if (held != null && held.waitsFor(mended)) {
      held = held.dueAt(wallMs);
    }
  }

  boolean has(Failure reason) {
    return problem != null && problem.reason() == reason;
  }

  /** A Patreon page has loaded, which mends a hung tab, so what failed for want of one is due. */
  void pageLoaded(long wallMs) {
    releaseHeld(Failure.NO_RUNNER, wallMs);
    if (has(Failure.NO_RUNNER)) {
      problem = null;
      endWaits(wallMs);
    }
  }

  /** Work that waits for a budget must not go on waiting once the user has removed or eased it. */
  void follow(List<Rule> userBudgets, long wallMs) {
    if (!userBudgets.equals(budgets)) {
      budgets = userBudgets;
      endWaits(wallMs);
    }
  }

  private void endWaits(long wallMs) {
    retryMs = retryMs == null ? null : Long.valueOf(wallMs);
    resumeMs = resumeMs == null ? null : Long.valueOf(wallMs);
    held = held != null && held.retryMs() != null ? held.dueAt(wallMs) : held;
  }

  /** A guess is worth a request only for a Refresh that the user is waiting for. */
  void mayHaveSignedIn(long wallMs) {
    releaseHeld(Failure.SIGNED_OUT, wallMs);
  }

  /** What failed for want of a sign-in is due again. */
  void signInEnded(long wallMs) {
    pageLoaded(wallMs);
    releaseHeld(Failure.SIGNED_OUT, wallMs);
    if (has(Failure.SIGNED_OUT)) {
      problem = null;
      retryMs = wallMs;
      resumeMs = wallMs;
    }
  }

  void reset() {
    started = false;
    held = null;
    succeededMs = null;
    problem = null;
    resumeMs = null;
    retryMs = null;
    quietChecks = 0;
  }

  /** Takes in how a check of the feed ended. */
  void afterCheck(Reply reply, Settings settings, long wallMs, double random) {
    if (succeededMs == null || succeededMs > wallMs || reply instanceof Reply.Done) {
      succeededMs = wallMs;
    }
    if (reply instanceof Reply.Wait wait) {
      Long dueMs = nextCheckMs(settings, wallMs);
      if (dueMs != null && dueMs <= wallMs) {
        checkedMs = wallMs;
        retryMs = wait.untilMs();
      }
      return;
    }
    checkedMs = wallMs;
    luck = random;
    retryMs = retryMs(reply, wallMs);
    problem = reply instanceof Reply.Failed failed ? failed : null;
    if (reply instanceof Reply.Done done) {
      releaseHeld(Failure.SIGNED_OUT, wallMs);
      quietChecks =
          CheckResult.of(done).newPosts() > 0
              ? 0
              : Math.min(quietChecks + 1, QUIET_CHECKS_TO_DOUBLE);
    }
  }

  /** Holds a Refresh that the user can unblock, or notes how the held one has fared. */
  void afterClick(Message.Refresh message, Reply reply, long sentMs, long wallMs) {
    HeldRefresh before = held != null && held.message().equals(message) ? held : null;
    if (before != null || HeldRefresh.isObstacle(reply)) {
      held = new HeldRefresh(message, reply, heldRetryMs(before, reply, sentMs, wallMs));
    } else if (held != null && held.message().subject().equals(message.subject())) {
      held = null;
    }
  }

  private static @Nullable Long heldRetryMs(
      @Nullable HeldRefresh before, Reply reply, long sentMs, long wallMs) {
    if (reply instanceof Reply.Wait wait) {
      return wait.untilMs();
    }
    // A page load or a sign-in during the attempt may have mended what it failed for.
    if (before != null && HeldRefresh.isObstacle(reply) && before.fellDueBetween(sentMs, wallMs)) {
      return wallMs;
    }
    if (reply instanceof Reply.Failed failed && failed.reason() == Failure.NO_RUNNER) {
      return silentTabRetryMs(before != null && before.waitsFor(Failure.NO_RUNNER), wallMs);
    }
    return null;
  }

  /** A tab that is only loading fails like one that hangs, so the first retry is early. */
  private static long silentTabRetryMs(boolean wasSilentBefore, long wallMs) {
    return wallMs + (wasSilentBefore ? RETRY_MS : FIRST_RETRY_MS);
  }

  /**
   * Patreon has answered. That disproves any problem, save a failing source that is still behind.
   */
  void afterAnswers(Reply reply) {
    boolean caughtUp = reply instanceof Reply.Done done && CheckResult.of(done).caughtUp();
    if (caughtUp || !(has(Failure.SERVER) || has(Failure.UNREADABLE) || has(Failure.NOT_FOUND))) {
      problem = null;
    }
  }

  void afterBackground(Reply reply, long wallMs) {
    resumeMs =
        reply instanceof Reply.Wait wait ? Long.valueOf(wait.untilMs()) : retryMs(reply, wallMs);
    if (reply instanceof Reply.Failed failed) {
      problem = failed;
    }
  }

  private @Nullable Long retryMs(Reply reply, long wallMs) {
    if (!(reply instanceof Reply.Failed failed)) {
      return null;
    }
    return switch (failed.reason()) {
      case NO_TAB -> Long.valueOf(wallMs);
      case NO_RUNNER -> Long.valueOf(silentTabRetryMs(has(Failure.NO_RUNNER), wallMs));
      case OFFLINE, UNAVAILABLE -> Long.valueOf(wallMs + RETRY_MS);
      default -> null;
    };
  }

  /** Version 1 did not tell a success from a failure, so its latest check counts as one. */
  private static Json toVersion2(Json old) {
    return Json.object()
        .putAll(old)
        .put("succeededMs", old.get("checkedMs").asLong() > 0 ? old.get("checkedMs") : null);
  }

  static Schedule fromJson(Json record) {
    Json stored = FORMAT.upgrade(record);
    Schedule schedule = new Schedule();
    schedule.started = stored.get("started").isTrue();
    schedule.problem =
        stored.get("problem").orNull(problem -> (Reply.Failed) Reply.fromJson(problem));
    schedule.resumeMs = stored.get("resumeMs").longOrNull();
    schedule.held = HeldRefresh.fromJson(stored.get("held"));
    schedule.succeededMs = stored.get("succeededMs").longOrNull();
    schedule.checkedMs = stored.get("checkedMs").asLong();
    schedule.retryMs = stored.get("retryMs").longOrNull();
    schedule.quietChecks = stored.get("quietChecks").asInt();
    schedule.luck = stored.get("luck").number();
    schedule.budgets = stored.get("budgets").list(Rule::fromJson);
    return schedule;
  }

  Json toJson() {
    return FORMAT
        .newRecord()
        .put("started", started)
        .put("problem", Json.ofNullable(problem, Reply::toJson))
        .put("resumeMs", Json.ofNullable(resumeMs))
        .put("held", Json.ofNullable(held, HeldRefresh::toJson))
        .put("succeededMs", Json.ofNullable(succeededMs))
        .put("checkedMs", checkedMs)
        .put("retryMs", Json.ofNullable(retryMs))
        .put("quietChecks", quietChecks)
        .put("luck", luck)
        .put("budgets", Json.array(budgets, Rule::toJson));
  }
}
