package gopher.panel.checks;

import gopher.browser.chrome.Strings;
import gopher.core.reading.Refreshes;
import gopher.core.time.Millis;
import gopher.panel.Views;
import gopher.panel.shell.Context;
import gopher.panel.ui.Controls;
import gopher.panel.ui.El;
import gopher.panel.ui.Formats;
import gopher.panel.ui.Page;
import gopher.panel.ui.Timer;
import org.jspecify.annotations.Nullable;

/** The line at the foot of the tabs that says how fresh the posts are. */
public final class StatusLine {
  private final Context context;
  private final El element;
  private final Timer ageing = new Timer(this::update);

  public StatusLine(Context context) {
    this.context = context;
    element = Controls.bare("status-line", () -> Views.openStatus(context));
    context.onChange((topic, postIds) -> update());
    Page.on("visibilitychange", event -> update());
  }

  public El element() {
    return element;
  }

  /** Its timer runs only while it is in sight and counts minutes. */
  public void update() {
    Long checkedMs = context.checkedMs();
    String last = last(checkedMs);
    String next = next();
    element.text(next.isEmpty() ? last : last + " · " + next);
    if (checkedMs != null
        && System.currentTimeMillis() - checkedMs < Millis.HOUR
        && element.isOnPage()
        && !Page.isHidden()) {
      ageing.restart(Millis.MINUTE);
    } else {
      ageing.cancel();
    }
  }

  private String last(@Nullable Long checkedMs) {
    if (context.checks().refreshes().state() == Refreshes.Phase.CHECKING) {
      return Strings.get("checking");
    }

    if (checkedMs == null) {
      return Strings.get("notChecked");
    }
    long ageMs = System.currentTimeMillis() - checkedMs;
    if (ageMs < Millis.MINUTE) {
      return Strings.get("checkedJustNow");
    }
    return ageMs < Millis.HOUR
        ? Strings.get("checkedAgo", Formats.duration(ageMs))
        : Strings.get("checkedAt", Formats.moment(checkedMs));
  }

  private String next() {
    Checks checks = context.checks();
    if (checks.settings().paused()) {
      return Strings.get("automaticPaused");
    }
    if (checks.problem() != null || checks.refreshes().state() == Refreshes.Phase.CHECKING) {
      return "";
    }
    int creators = context.hasAccount() ? context.account().summary().creatorsToCheck() : 0;
    if (creators > 0) {
      return Formats.count("creatorsToCheck", creators);
    }
    Long nextMs = checks.status().nextCheckMs();
    return nextMs == null || nextMs <= System.currentTimeMillis()
        ? ""
        : Strings.get("nextCheck", Formats.moment(nextMs));
  }
}
