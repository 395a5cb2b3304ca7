package gopher.panel.limits;

import gopher.browser.chrome.Strings;
import gopher.core.messages.Failure;
import gopher.core.messages.Reply;
import gopher.core.messages.Status;
import gopher.core.settings.Settings;
import gopher.core.time.Millis;
import gopher.panel.checks.Banners;
import gopher.panel.ui.Blocks;
import gopher.panel.ui.El;
import gopher.panel.ui.Formats;
import gopher.panel.ui.Icon;

/**
 * What holds requests back just now, if anything does, and when the next automatic check is due.
 */
final class Outlook {
  private final El headline = El.of("strong");
  private final El countdown = El.of("span", "countdown").attr("role", "timer");
  private final El cause = El.of("p");
  private final El nextCheck = Blocks.hint("");
  private final El icon = El.of("span", "tile-icon");
  private final El element =
      El.div(
          "card outlook",
          icon,
          El.div(
              "outlook-text",
              El.of("p").add(headline).addText(" ").add(countdown),
              cause,
              nextCheck));

  El element() {
    return element;
  }

  /** Whether a countdown is running, and so needs showing again each second. */
  boolean isCounting() {
    return !countdown.matches("[hidden]");
  }

  void show(Status status, Settings settings, long nowMs) {
    Failure stop = status.stop();
    Reply.Wait pause = status.pause();
    Status.Meter full = status.longestFull();
    countdown.visible(false);
    if (stop != null) {
      say(
          Icon.ALERT,
          stop == Failure.SIGNED_OUT ? "limitsSignedOut" : "limitsStopped",
          Words.reason(stop.wireName()));
    } else if (pause != null && (full == null || pause.untilMs() >= full.returnMs())) {
      sayPaused(Words.reason(pause.reason().wireName()), pause.untilMs(), nowMs);
    } else if (full != null) {
      sayPaused(Words.usedUp(full.rule().budget().name()), full.returnMs(), nowMs);
    } else {
      say(Icon.CHECK, "limitsClear", "");
    }
    element.flag("data-held", stop != null || pause != null || full != null);
    nextCheck.text(nextCheck(status, settings, nowMs));
  }

  private void sayPaused(String why, long untilMs, long nowMs) {
    long leftMs = Math.max(0, untilMs - nowMs);
    boolean soon = leftMs < Millis.HOUR;
    say(Icon.CLOCK, soon ? "limitsPausedFor" : "limitsPausedUntil", why);
    countdown
        .visible(true)
        .text(soon ? Formats.stopwatch((int) Math.ceil(leftMs / 1000.0)) : Formats.moment(untilMs));
  }

  private void say(Icon picture, String headlineKey, String why) {
    icon.set(picture.draw());
    headline.text(Strings.get(headlineKey));
    cause.text(why).visible(!why.isEmpty());
  }

  private static String nextCheck(Status status, Settings settings, long nowMs) {
    Long dueMs = status.nextCheckMs();
    if (settings.paused()) {
      return Banners.describe(Failure.PAUSED);
    }
    if (dueMs == null || status.stop() != null) {
      return Strings.get("limitsNoCheck");
    }
    return dueMs > nowMs
        ? Strings.get("limitsNextCheck", Formats.moment(dueMs))
        : Strings.get("limitsCheckDue");
  }
}
