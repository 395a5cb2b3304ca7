package gopher.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One Chromium tab or side panel. */
final class ChromiumPage implements PageDriver {
  private final Page page;
  private final CDPSession session;

  ChromiumPage(Page page) {
    this.page = page;
    this.session = page.context().newCDPSession(page);
    // A command to a crashed page would wait for ever.
    page.onCrash(Page::close);
  }

  @Override
  public void navigate(String url) {
    page.navigate(url);
  }

  @Override
  public void reload() {
    page.reload();
  }

  @Override
  public void setCookie(String name, String value, long expiryEpochSeconds) {
    Cdp.send(
        session,
        "Network.setCookie",
        Map.of(
            "url",
            Browser.PATREON,
            "name",
            name,
            "value",
            value,
            "httpOnly",
            true,
            "sameSite",
            "Lax",
            "expires",
            expiryEpochSeconds));
  }

  @Override
  public void show(View view) {
    page.emulateMedia(
        new Page.EmulateMediaOptions().setColorScheme(ColorScheme.valueOf(view.scheme().name())));
    Cdp.send(
        session,
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width",
            view.cssWidth(),
            "height",
            view.cssHeight(),
            "deviceScaleFactor",
            view.pixelRatio(),
            "mobile",
            false));
  }

  @Override
  public void bringToFront() {
    page.bringToFront();
  }

  @Override
  public String evaluate(String expression) {
    JsonNode answer =
        Cdp.send(
            session, "Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true));
    if (answer.has("exceptionDetails")) {
      throw new IllegalStateException(
          answer.at("/exceptionDetails/exception/description").asText(answer.toString()));
    }
    return answer.at("/result/value").asText();
  }

  @Override
  public String callWithMatches(Query.Role role, String function) {
    var options = new Page.GetByRoleOptions().setExact(true);
    Optional.ofNullable(role.name()).ifPresent(options::setName);
    return String.valueOf(
        page.getByRole(AriaRole.valueOf(role.role().toUpperCase(Locale.ROOT)), options)
            .evaluateAll(function));
  }

  @Override
  public void click(double x, double y) {
    page.mouse().click(x, y);
  }

  @Override
  public void press(List<String> chord) {
    page.keyboard().press(String.join("+", chord));
  }

  @Override
  public void type(String text) {
    page.keyboard().type(text);
  }

  @Override
  public void chooseFile(Runnable openDialog, Path file) {
    // Playwright starts to intercept dialogs without waiting, so a quick click could get in first.
    page.onFileChooser(chooser -> {});
    page.evaluate("0");
    page.waitForFileChooser(openDialog).setFiles(file);
  }

  @Override
  public byte[] screenshot() {
    return Base64.getDecoder()
        .decode(Cdp.send(session, "Page.captureScreenshot", Map.of()).path("data").asText());
  }

  @Override
  public void setQuota(long bytes) {
    Cdp.send(
        session,
        "Storage.overrideQuotaForOrigin",
        Map.of("origin", evaluate("location.origin"), "quotaSize", bytes));
  }

  @Override
  public void collectGarbage() {
    session.send("HeapProfiler.collectGarbage");
  }

  @Override
  public void close() {
    page.close();
  }
}
