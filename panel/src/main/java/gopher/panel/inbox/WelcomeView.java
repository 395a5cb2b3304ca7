package gopher.panel.inbox;

import gopher.browser.chrome.Strings;
import gopher.panel.shell.View;
import gopher.panel.ui.Blocks;
import gopher.panel.ui.El;

/** Stands in for the inbox until the first load has named an account. */
public final class WelcomeView implements View {
  private final El element =
      El.div(
          "empty welcome",
          El.of("img").attr("src", "icons/128.png").attr("alt", ""),
          El.of("h2").text(Strings.get("welcomeHeading")),
          Blocks.hint(Strings.get("welcomeText")));

  @Override
  public String title() {
    return Strings.get("extensionName");
  }

  @Override
  public El element() {
    return element;
  }
}
