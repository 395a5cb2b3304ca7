package gopher.limits;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;

class InstallTest {
  @InBothBrowsers
  void theBuildLoadsWithNoWarningOrError(Browser browser) {
    browser.openPanel().css("body *").waitFor();

    assertThat(browser.manifestWarnings()).isEmpty();
    assertThat(browser.consoleErrors()).isEmpty();
  }
}
