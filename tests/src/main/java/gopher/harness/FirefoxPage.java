package gopher.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** One Firefox tab. */
final class FirefoxPage implements PageDriver {
  /** WebDriver's codes for the keys that type no character. */
  private static final Map<String, Character> KEY_CODES =
      Map.ofEntries(
          Map.entry("Backspace", '\uE003'),
          Map.entry("Tab", '\uE004'),
          Map.entry("Enter", '\uE006'),
          Map.entry("Shift", '\uE008'),
          Map.entry("Control", '\uE009'),
          Map.entry("Alt", '\uE00A'),
          Map.entry("Escape", '\uE00C'),
          Map.entry("Space", ' '),
          Map.entry("PageUp", '\uE00E'),
          Map.entry("PageDown", '\uE00F'),
          Map.entry("End", '\uE010'),
          Map.entry("Home", '\uE011'),
          Map.entry("ArrowLeft", '\uE012'),
          Map.entry("ArrowUp", '\uE013'),
          Map.entry("ArrowRight", '\uE014'),
          Map.entry("ArrowDown", '\uE015'),
          Map.entry("Delete", '\uE017'),
          Map.entry("Meta", '\uE03D'));

  /**
   * BiDi reports no file dialog from an extension's page, so this catches the click that opens it.
   */
  private static final String CATCH_FILE_DIALOG =
      """
      window.caughtFileInput = undefined;
      window.catchFileInput ??= event => event.target.type == 'file' && (event.preventDefault(), caughtFileInput = event.target);
      addEventListener('click', catchFileInput, true);
      HTMLInputElement.prototype.click = function () {
        this.addEventListener('click', catchFileInput);
        HTMLElement.prototype.click.call(this);
      };
      ''""";

  /** Firefox is slow to ask every element for its role, so the common searches start from these. */
  private static final Map<String, String> CANDIDATES_BY_ROLE =
      Map.of(
          "button", "button, input, summary, [role=button]",
          "heading", "h1, h2, h3, h4, h5, h6, [role=heading]",
          "timer", "[role=timer]");

  private final Bidi bidi;
  private final String context;
  private final FirefoxDriver firefox;

  FirefoxPage(Bidi bidi, String context, FirefoxDriver firefox) {
    this.bidi = bidi;
    this.context = context;
    this.firefox = firefox;
  }

  private JsonNode send(String method, Map<String, ?> params) {
    Map<String, Object> all = new HashMap<>(params);
    all.put("context", context);
    return bidi.send(method, all);
  }

  @Override
  public void navigate(String url) {
    send("browsingContext.navigate", Map.of("url", url, "wait", "complete"));
  }

  @Override
  public void reload() {
    send("browsingContext.reload", Map.of("wait", "complete"));
  }

  @Override
  public void setCookie(String name, String value, long expiryEpochSeconds) {
    var cookie =
        Map.of(
            "domain",
            Launch.PATREON_HOST,
            "name",
            name,
            "value",
            Map.of("type", "string", "value", value),
            "secure",
            true,
            "httpOnly",
            true,
            "sameSite",
            "lax",
            "expiry",
            expiryEpochSeconds);
    String userContext =
        bidi.send("browsingContext.getTree", Map.of("root", context))
            .at("/contexts/0/userContext")
            .asText();
    bidi.send(
        "storage.setCookie",
        Map.of(
            "cookie",
            cookie,
            "partition",
            Map.of("type", "storageKey", "userContext", userContext)));
  }

  @Override
  public void show(View view) {
    bringToFront();
    send(
        "browsingContext.setViewport",
        Map.of(
            "viewport",
            Map.of("width", view.cssWidth(), "height", view.cssHeight()),
            "devicePixelRatio",
            view.pixelRatio()));
    firefox.privileged(
        "gBrowser.selectedBrowser.browsingContext.prefersColorSchemeOverride = '%s'"
            .formatted(view.scheme().name().toLowerCase(Locale.ROOT)));
  }

  @Override
  public void bringToFront() {
    if (evaluate("document.visibilityState").equals("hidden")) {
      send("browsingContext.activate", Map.of());
    }
  }

  @Override
  public String evaluate(String expression) {
    return bidi.script("script.evaluate", context, Map.of("expression", expression));
  }

  @Override
  public String callWithMatches(Query.Role role, String function) {
    try {
      return bidi.script(
          "script.callFunction",
          context,
          Map.of(
              "functionDeclaration",
              function,
              "arguments",
              List.of(Map.of("type", "array", "value", locate(role)))));
    } catch (IllegalStateException failure) {
      if (String.valueOf(failure.getMessage()).contains("no such node")) {
        return "";
      }
      throw failure;
    }
  }

  private static Map<String, JsonNode> reference(JsonNode node) {
    return Map.of("sharedId", node.path("sharedId"));
  }

  private List<Map<String, JsonNode>> locate(Query.Role role) {
    String name = role.name();
    var wanted =
        name == null ? Map.of("role", role.role()) : Map.of("role", role.role(), "name", name);
    var locator = Map.of("type", "accessibility", "value", wanted);
    String selector = CANDIDATES_BY_ROLE.get(role.role());
    if (selector == null) {
      return locateNodes(Map.of("locator", locator));
    }
    var candidates = locateNodes(Map.of("locator", Map.of("type", "css", "value", selector)));
    return candidates.isEmpty()
        ? candidates
        : locateNodes(Map.of("locator", locator, "startNodes", candidates));
  }

  private List<Map<String, JsonNode>> locateNodes(Map<String, ?> params) {
    return send("browsingContext.locateNodes", params)
        .path("nodes")
        .valueStream()
        .map(FirefoxPage::reference)
        .distinct()
        .toList();
  }

  @Override
  public void click(double x, double y) {
    perform(
        "pointer",
        List.of(
            Map.of("type", "pointerMove", "x", x, "y", y),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerUp", "button", 0)));
  }

  @Override
  public void press(List<String> chord) {
    Deque<Map<String, ?>> strokes = new ArrayDeque<>();
    for (int i = chord.size() - 1; i >= 0; i--) {
      strokes.addFirst(stroke("keyDown", chord.get(i)));
      strokes.addLast(stroke("keyUp", chord.get(i)));
    }
    perform("key", List.copyOf(strokes));
  }

  @Override
  public void type(String text) {
    perform(
        "key",
        text.codePoints()
            .mapToObj(Character::toString)
            .flatMap(key -> Stream.of(stroke("keyDown", key), stroke("keyUp", key)))
            .toList());
  }

  private static Map<String, String> stroke(String type, String key) {
    return Map.of("type", type, "value", Objects.toString(KEY_CODES.get(key), key));
  }

  private void perform(String device, List<?> actions) {
    send(
        "input.performActions",
        Map.of("actions", List.of(Map.of("type", device, "id", device, "actions", actions))));
  }

  @Override
  public void chooseFile(Runnable openDialog, Path file) {
    evaluate(CATCH_FILE_DIALOG);
    openDialog.run();
    Wait.until("a file dialog", () -> evaluate("typeof caughtFileInput").equals("object"));
    JsonNode input =
        bidi.send(
                "script.evaluate",
                Map.of(
                    "expression",
                    "caughtFileInput",
                    "target",
                    Map.of("context", context),
                    "awaitPromise",
                    false))
            .path("result");
    send("input.setFiles", Map.of("element", reference(input), "files", List.of(file.toString())));
  }

  @Override
  public byte[] screenshot() {
    return Base64.getDecoder()
        .decode(send("browsingContext.captureScreenshot", Map.of()).path("data").asText());
  }

  @Override
  public void setQuota(long bytes) {
    firefox.privileged(
        """
  (Services.prefs.setBoolPref('dom.quotaManager.testing', true),
    Services.prefs.setIntPref('dom.quotaManager.temporaryStorage.fixedLimit', %d),
    new Promise(done => Services.qms.reset().callback = () => done(true)))"""
            .formatted(bytes / 1024));
  }

  @Override
  public void close() {
    send("browsingContext.close", Map.of());
  }
}
