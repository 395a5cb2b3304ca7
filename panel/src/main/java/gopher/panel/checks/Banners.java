package gopher.panel.checks;

import gopher.browser.Promises;
import gopher.browser.chrome.Strings;
import gopher.core.messages.Failure;
import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import gopher.core.reading.Links;
import gopher.core.reading.Refreshes;
import gopher.panel.shell.Context;
import gopher.panel.ui.Blocks;
import gopher.panel.ui.Blocks.Tone;
import gopher.panel.ui.Controls;
import gopher.panel.ui.El;
import gopher.panel.ui.Formats;
import gopher.panel.ui.Icon;
import gopher.panel.ui.Page;
import gopher.panel.ui.Timer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The one banner above the posts: a problem, or the countdown of a queued Refresh. */
public final class Banners {
  private static final int TICK_MS = 500;

  private final Context context;
  private final Refreshes refreshes;
  private final El element = El.div("banners").attr("aria-live", "polite");
  private final El countdown =
      El.of("span", "countdown").attr("role", "timer").attr("aria-live", "off");
  private final Timer ticker = new Timer(this::tick);

  /** What the banner on show is about. It is rebuilt only when this changes, to keep the focus. */
  private @Nullable Object subject;

  private Refreshes.State state = Refreshes.Phase.IDLE;

  /** A view below the tabs shows a standing problem only once the user has asked for a check. */
  private boolean askedHere;

  public Banners(Context context) {
    this.context = context;
    this.refreshes = context.checks().refreshes();
    context.checks().onChange(this::update);
  }

  public El element() {
    return element;
  }

  public void viewChanged() {
    askedHere = false;
    update();
  }

  private void update() {
    Refreshes.State now = refreshes.state();
    if (!now.equals(state)) {
      state = now;
      askedHere |= now == Refreshes.Phase.CHECKING;
      report(now);
    }
    Reply.Failed problem = context.checks().problem();
    boolean stopped = problem != null && needsResume(problem.reason());
    if (!stopped && (now instanceof Refreshes.Queued || now instanceof Refreshes.Deferred)) {
      show(
          now,
          () ->
              now instanceof Refreshes.Deferred deferred
                  ? deferred(deferred.pause())
                  : waiting(((Refreshes.Queued) now).pause()));
    } else if (problem != null && (stopped || askedHere || !context.navigation().canGoBack())) {
      if (problem.reason() == Failure.NO_TAB && context.checks().access() == Access.NO_SITE) {
        show(Failure.NO_TAB, this::withoutAccess);
      } else {
        show(problem, () -> banner(problem));
      }
    } else if (context.checks().access() == Access.NO_MEDIA) {
      // In every view, since the reader is where pictures are missed.
      show(Access.NO_MEDIA, this::withoutMedia);
    } else {
      subject = null;
      element.set();
    }
  }

  private void show(Object next, Supplier<El> banner) {
    if (!next.equals(subject)) {
      subject = next;
      element.set(banner.get());
    }
  }

  /** A click always gets an answer, even when the banner is scrolled out of sight. */
  private void report(Refreshes.State now) {
    if (now instanceof Refreshes.Checked checked) {
      context
          .toasts()
          .show(
              checked.newPosts() == 0
                  ? Strings.get("nothingNew")
                  : Formats.count("foundPosts", checked.newPosts()));
    } else if (Page.scrollTop() > 0 && now instanceof Refreshes.Failed failed) {
      context.toasts().show(describe(failed.failure().reason()));
    } else if (Page.scrollTop() > 0 && now instanceof Refreshes.Queued queued) {
      context
          .toasts()
          .offer(
              Strings.get("queuedUntil", Formats.moment(queued.pause().untilMs())),
              Strings.get("cancel"),
              refreshes::cancel);
    }
  }

  public static String describe(Failure reason) {
    return Strings.get("failure_" + reason.name());
  }

  private El waiting(Reply.Wait wait) {
    tick();
    El message =
        El.of("p")
            .text(
                Strings.get(wait.reason() == WaitReason.BACKOFF ? "waitForPatreon" : "waitForLimit")
                    + " ")
            .add(countdown);
    return Blocks.banner(
        Tone.INFO, Icon.CLOCK, message, Controls.button(Strings.get("cancel"), refreshes::cancel));
  }

  private void tick() {
    if (refreshes.state() instanceof Refreshes.Queued queued) {
      countdown.text(Formats.countdown(queued.pause().untilMs() - System.currentTimeMillis()));
      ticker.restart(TICK_MS);
    }
  }

  private El deferred(Reply.Wait wait) {
    return Blocks.banner(
        Tone.INFO,
        Icon.CLOCK,
        El.of("p").text(Strings.get("waitAgain", Formats.moment(wait.untilMs()))),
        Controls.button(Strings.get("waitAndRetry"), refreshes::retry),
        Controls.button(Strings.get("close"), refreshes::cancel));
  }

  private static boolean needsResume(Failure reason) {
    return reason == Failure.CHALLENGE || reason == Failure.BLOCKED || reason == Failure.THROTTLED;
  }

  private El banner(Reply.Failed problem) {
    String says = describe(problem.reason());
    El retry = Controls.button(Strings.get("retry"), refreshes::retry);
    El resume =
        Controls.button(Strings.get("resume"), () -> context.run(context.checks().resume()));
    return switch (problem.reason()) {
      case NO_TAB, PAUSED ->
          Blocks.banner(
              Tone.INFO,
              says + savedAt(),
              Controls.primaryButton(Strings.get("openPatreon"), PatreonTab::open));
      case NO_RUNNER ->
          Blocks.banner(
              Tone.WARNING,
              says,
              Controls.button(Strings.get("reloadTab"), () -> context.run(PatreonTab.reload())),
              retry);
      case SIGNED_OUT ->
          Blocks.banner(
              Tone.WARNING,
              says,
              Controls.primaryButton(
                  Strings.get("signIn"), () -> Page.openTab(Links.PATREON + "/login")));
      case CHALLENGE, BLOCKED ->
          Blocks.banner(
              Tone.WARNING,
              says,
              Controls.button(Strings.get("goToPatreon"), () -> context.run(PatreonTab.show())),
              resume);
      case THROTTLED -> Blocks.banner(Tone.WARNING, says, resume);
      case OFFLINE, SERVER, UNREADABLE, NOT_FOUND, UNAVAILABLE, STORAGE, NEWER, BAD_MESSAGE ->
          Blocks.banner(
              Tone.ERROR,
              says + savedAt(),
              retry,
              Controls.button(Strings.get("copyDetails"), () -> copy(problem)));
    };
  }

  private El withoutAccess() {
    return Blocks.banner(
        Tone.WARNING,
        Strings.get("noAccess") + savedAt(),
        Controls.primaryButton(
            Strings.get("allowAccess"), () -> context.run(context.checks().regainSite())));
  }

  private El withoutMedia() {
    return Blocks.banner(
        Tone.WARNING,
        Strings.get("noMediaAccess"),
        Controls.primaryButton(Strings.get("allowAccess"), () -> context.run(Access.ask())));
  }

  private String savedAt() {
    Long checkedMs = context.checkedMs();
    return checkedMs == null ? "" : " " + Strings.get("showingSaved", Formats.moment(checkedMs));
  }

  private void copy(Reply.Failed problem) {
    String report =
        "Gopher " + version() + "\n" + problem.reason().wireName() + "\n" + problem.details();
    context.run(
        Promises.done(writeClipboard(report.trim()))
            .accept(copied -> context.toasts().show(Strings.get("detailsCopied"))));
  }

  @JSBody(script = "return chrome.runtime.getManifest().version;")
  private static native String version();

  @JSBody(params = "text", script = "return navigator.clipboard.writeText(text);")
  private static native JSObject writeClipboard(String text);
}
