package gopher.panel;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.time.Millis;
import gopher.data.Steps;
import gopher.data.StoragePage;
import gopher.harness.Browser;
import gopher.harness.Element;
import gopher.harness.InBothBrowsers;
import gopher.harness.KeptLibrary;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.harness.Wait;
import gopher.sandbox.Gate;
import gopher.sandbox.Sandbox;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.log.LoggedRequest;
import gopher.sandbox.media.MediaHost;
import gopher.sandbox.routes.Route;
import gopher.sandbox.world.Access;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.MediaFile;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import gopher.sandbox.world.WorldPost.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A patron of a comic, on a slow line. Requests are judged by the sandbox's log. */
class ViewerJourneyTest {
  private static final String CURRENT = ".viewer [data-current]";
  private static final String STAGE = "document.querySelector('.viewer-stage')";

  private final World world = World.empty();
  private final Campaign wren = world.addCreator("Wren");
  private int published;

  @InBothBrowsers
  void aComicIsReadFromItsOriginalsAndGoesOnWhereItWasLeft(Browser browser, Sandbox sandbox)
      throws IOException {
    MediaFile[] pages = pages(4, 1200, 1600);
    publish("Night Ferry 1", post -> post.attach(Role.GALLERY, pages));
    publish(
        "Night Ferry 2",
        post -> post.access(Access.TOP_TIER).attach(Role.GALLERY, pages(1, 300, 400)));
    publish("Night Ferry 3", post -> post.attach(Role.GALLERY, pages(6, 300, 400)));
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);
    Panels.open(panel, "Night Ferry 1");
    // The third picture may come before either of these.
    panel.css(".picture:nth-child(-n+2) img").nth(1).waitFor();
    sandbox.faults().add(Fault.SLOW_TRANSFER.with(400_000));

    showsTheSmallerCopyUntilTheOriginalComes(sandbox, panel);
    Steps.looksRight(browser, panel, "viewer");
    Path saved = browser.download(() -> panel.button("Save").click());
    assertThat(saved).hasFileName(pages[0].fileName());
    assertThat(Files.size(saved)).isEqualTo(MediaHost.original(pages[0]).length());
    zoomsAndPans(panel);
    turnsByKeyWheelAndSwipe(panel);
    goesOnPastALockedPart(browser, panel);
    assertThat(originals(sandbox)).doesNotHaveDuplicates();

    panel.press("Escape");
    Panels.awaitPost(panel, "Night Ferry 3");
    Panels.back(panel);
    panel.css(".continue").withText("p. 2 of 6").waitFor();
    Path backup = StoragePage.backUp(browser, panel);
    StoragePage.deleteEverything(panel);
    StoragePage.restore(panel, backup);
    goesOnFromTheBackupWithFreshLinks(browser, sandbox);
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private static void showsTheSmallerCopyUntilTheOriginalComes(Sandbox sandbox, Page panel) {
    Gate gate = sandbox.hold(Route.MEDIA);
    panel.css(".picture-link").click();
    awaitWidth(panel, 1080);
    gate.open();
    awaitWidth(panel, 1200);
    awaitNextOriginal(panel);
    assertThat(originals(sandbox)).hasSize(2);
  }

  private static void zoomsAndPans(Page panel) {
    panel.css(CURRENT + " img").click();
    panel.waitUntil(STAGE + ".scrollLeft > 100");
    int left = panel.evaluate(STAGE + ".scrollLeft").asInt();
    panel.press("ArrowRight");
    swipe(panel, -60);
    assertThat(panel.evaluate(STAGE + ".scrollLeft").asInt()).isGreaterThan(left + 100);
    awaitPage(panel, "Page 1 of 4");
    panel.screenshot("viewer-zoomed");
    panel.press("0");
    panel.waitUntil(STAGE + ".scrollWidth <= innerWidth");
  }

  private static void turnsByKeyWheelAndSwipe(Page panel) {
    panel.press("ArrowRight");
    awaitPage(panel, "Page 2 of 4");
    panel.evaluate(
        "[1, 2, 3].forEach(() => "
            + STAGE
            + ".dispatchEvent(new WheelEvent('wheel', {deltaY: 100})))");
    awaitPage(panel, "Page 3 of 4");
    // Turning back would stop the last page's download, and it would be asked for again.
    awaitNextOriginal(panel);
    swipe(panel, 120);
    awaitPage(panel, "Page 2 of 4");
    panel.press("d");
    swipe(panel, 120);
    awaitPage(panel, "Page 3 of 4");
    panel.press("ArrowLeft");
    awaitPage(panel, "Page 4 of 4");
  }

  private static void goesOnPastALockedPart(Browser browser, Page panel) {
    panel.button("Next page").click();
    panel.css(CURRENT).withText("1 part is locked").withText("Night Ferry 2").waitFor();
    Steps.looksRight(browser, panel, "viewer-gap");
    panel.press("j");
    awaitPage(panel, "Page 1 of 6, Night Ferry 3");
    panel.button("Layout and keys").click();
    panel.role("combobox", "Layout").select("Continuous strip");
    Steps.looksRight(browser, panel, "viewer-options");
    panel.button("Close").click();
    awaitWidth(panel, 300);
    panel.evaluate(STAGE + ".scrollBy(0, 400)");
    awaitPage(panel, "Page 2 of 6");
    Steps.looksRight(browser, panel, "viewer-strip");
    awaitPage(panel, "Page 2 of 6");
  }

  /** A backup holds no signed link. */
  private static void goesOnFromTheBackupWithFreshLinks(Browser browser, Sandbox sandbox) {
    Page tab = browser.openPanel(View.FULL_TAB);
    tab.css(".continue").withText("p. 2 of 6").waitFor();
    WorldPost first =
        sandbox.world().posts().stream()
            .filter(post -> post.title().endsWith("1"))
            .findFirst()
            .orElseThrow();
    tab.navigate(tab.evaluate("location.href").asText() + "?#picture/" + first.id() + "/");
    awaitWidth(tab, 1200);
    assertThat(sandbox.log().of(Route.POST))
        .filteredOn(request -> request.path().endsWith(first.id()))
        .isNotEmpty();
    assertThat(tab.css(".viewer-stage").evaluate("element.dataset.fit").asText())
        .isEqualTo("strip");
    tab.press("w");
    tab.css(".viewer-pages[dir=rtl]").waitFor();
    tab.screenshot("viewer-tab");
    assertThat(tab.accessibilityViolations()).isEmpty();
    // Presses that outrun the reading of the next posts all count.
    tab.button("Next page").evaluate("[1, 2, 3, 4, 5].forEach(() => element.click())");
    awaitPage(tab, "Page 1 of 6, Night Ferry 3");
    tab.button("Full screen in a tab").click();
    tab.waitUntil("!!document.fullscreenElement");
  }

  @InBothBrowsers
  void oddPicturesShowOrSayWhyNotAndKeptOnesCostNothing(Browser browser, Sandbox sandbox) {
    MediaFile[] odd =
        Stream.of(Art.BLACK_LINES, Art.WHITE_LINES, Art.BLINKING, Art.HALF_UPLOADED)
            .map(art -> world.picture(art, 600, 300))
            .toArray(MediaFile[]::new);
    publish("Tall", post -> post.attach(Role.GALLERY, pages(2, 200, 1200)));
    publish(
        "Steps",
        post -> post.html("<p>Step one:</p><p><img src='https://pictures.example/step1.png'></p>"));
    publish("Odd", post -> post.attach(Role.GALLERY, odd));
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL.dark());
    Panels.open(panel, "Steps");
    assertThat(
            panel
                .css(".prose a")
                .withText("Picture on pictures.example")
                .evaluate("element.href")
                .asText())
        .isEqualTo("https://pictures.example/step1.png");
    panel.screenshot("offsite-picture");
    Panels.back(panel);

    Panels.open(panel, "Odd");
    // The pictures come in any order.
    panel.waitUntil(
        "[0, 1, 2].every(i => document.querySelectorAll('.picture')[i]?.querySelector('img'))");
    panel.css(".picture img[data-pale]").waitFor();
    assertThat(backdropOf(panel.css(".picture img"))).isEqualTo("rgb(255, 255, 255)");
    assertThat(backdropOf(panel.css(".picture img[data-pale]"))).isEqualTo("rgb(28, 28, 28)");
    panel.screenshot("transparent-pictures");
    explainsWhatCannotBeShown(browser, sandbox, panel);
    Panels.back(panel);

    KeptLibrary kept = new KeptLibrary(panel, world.account("ada").id());
    kept.send(wren.id(), "start");
    Wait.until("every picture to be kept", () -> kept.files() == 6);
    sandbox.log().clear();
    Panels.open(panel, "Tall");
    panel.css(".picture:first-child .picture-link").click();
    panel.css("[data-fit=strip] [data-current][data-original]").waitFor();
    panel.press("Escape");
    panel.waitUntil("document.activeElement.matches('.picture-link')");
    assertThat(sandbox.log().of(Route.MEDIA)).isEmpty();
  }

  @InBothBrowsers
  void aCreatorOfPicturesIsAGridInAWideWindow(Browser browser, Sandbox sandbox) {
    for (int i = 0; i < 8; i++) {
      publish(
          "Sketches " + (char) ('A' + i), post -> post.attach(Role.GALLERY, pages(50, 90, 120)));
    }
    publish("Large", post -> post.attach(Role.GALLERY, pages(2, 1200, 1600)));
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.FULL_TAB);
    StoragePage.openCreator(panel, "Wren");
    panel.waitForText("402 pictures");
    panel.css(".grid-tile img").nth(11).waitFor();
    panel.waitUntil("document.querySelector('.grid-tile:nth-child(2) img')?.naturalWidth === 440");
    panel.screenshot("grid-tab");
    assertThat(panel.evaluate("document.documentElement.scrollWidth").asInt())
        .isLessThanOrEqualTo(panel.evaluate("document.documentElement.clientWidth").asInt());
    assertThat(panel.accessibilityViolations()).isEmpty();
    assertThat(panel.css(".grid-tile").count()).isLessThanOrEqualTo(120);
    assertThat(sandbox.log().of(Route.MEDIA)).hasSizeLessThan(50);

    panel.press("j");
    panel.press("End");
    panel.press("ArrowUp");
    panel.press("Enter");
    awaitPage(panel, "Page 44 of 50, Sketches A");
    panel.press("Home");
    panel.press("ArrowLeft");
    awaitPage(panel, "Page 50 of 50, Sketches B");
    panel.button("Sketches B").click();
    Panels.awaitPost(panel, "Sketches B");
    panel.css(".picture img").waitFor();
    panel.screenshot("grid-beside");
    panel.press("Escape");
    panel.waitUntil("document.activeElement.ariaLabel === 'Sketches A, Page 44 of 50'");

    sandbox.world().expireLinks();
    int apiRequests = sandbox.log().api().size();
    panel.evaluate("scrollTo(0, document.documentElement.scrollHeight / 2)");
    panel.css(".grid-tile[data-missing=expired]").waitFor();
    panel.screenshot("grid-expired");
    panel.evaluate(
        "void (window.topTile = [...document.querySelectorAll('.grid-tile')].find(tile => tile.getBoundingClientRect().top > 60).ariaLabel)");
    Steps.looksRight(browser, panel, "grid");
    panel.waitUntil(
        "[...document.querySelectorAll('.grid-tile')].some(tile => tile.ariaLabel === topTile && Math.abs(tile.getBoundingClientRect().top - 250) < 250)");
    assertThat(sandbox.log().api()).hasSize(apiRequests);
    followsWhatChangedUnderAnotherView(panel);
    panel.button("Posts").click();
    panel.css(".post-title").withText("Large").waitFor();
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private void followsWhatChangedUnderAnotherView(Page panel) {
    panel.press("/");
    panel.css(".grid-tile").waitUntilGone();
    world.publish(
        wren,
        post -> post.title("Late").type("image_file").attach(Role.GALLERY, pages(1, 90, 120)));
    Steps.refresh(panel);
    panel.waitForText("10 posts");
    Panels.back(panel);
    panel.waitForText("403 pictures");
  }

  private static void explainsWhatCannotBeShown(Browser browser, Sandbox sandbox, Page panel) {
    sandbox.faults().add(Fault.ERROR_PAGE.always());
    panel.css(".picture-link").click();
    panel
        .css(CURRENT + " [role=alert]")
        .withText("not a picture that this browser can show")
        .waitFor();
    Steps.looksRight(browser, panel, "viewer-unreadable");
    assertThat(
            browser.download(
                () -> panel.css(CURRENT + " button").withText("Save the file").click()))
        .isNotEmptyFile();
    sandbox.faults().clear();
    sandbox.faults().add(Fault.CUT_TRANSFER.with(500));
    panel.css(CURRENT + " button").withText("Try again").click();
    panel.css(CURRENT + " [role=alert]").withText("could not be loaded").waitFor();
    sandbox.faults().clear();
    panel.css(CURRENT + " button").withText("Try again").click();
    panel.css(CURRENT + "[data-original]").waitFor();
    assertThat(backdropOf(panel.css(CURRENT + " img"))).isEqualTo("rgb(255, 255, 255)");

    panel.press("End");
    panel.css(CURRENT + " [role=alert]").withText("cut short").waitFor();
    panel.screenshot("viewer-cut-short");
    panel.press("k");
    panel.css(CURRENT + "[data-original]").waitFor();
    Set<Long> frames = new HashSet<>();
    Wait.until(
        "the GIF to move",
        () -> {
          frames.add(panel.screenshot("viewer-animated").toFile().length());
          return frames.size() > 1;
        });
    panel.press("Escape");
    panel.css(".viewer").waitUntilGone();
  }

  private static String backdropOf(Element image) {
    return image.evaluate("getComputedStyle(element).backgroundColor").asText();
  }

  private static void swipe(Page panel, int dxPx) {
    panel
        .css(CURRENT)
        .evaluate(
            "[['down', 0], ['move', 1], ['up', 1]].map(([type, share]) => element.dispatchEvent(new PointerEvent('pointer' + type, {bubbles: true, pointerType: 'touch', clientX: 180 + share * %d, clientY: 300})))"
                .formatted(dxPx));
  }

  private static void awaitPage(Page panel, String spoken) {
    panel.waitUntil(
        "!!document.querySelector('.viewer-bar [role=status]') && document.querySelector('.viewer-bar [role=status]').textContent.startsWith('%s')"
            .formatted(spoken));
  }

  private static void awaitNextOriginal(Page panel) {
    panel.waitUntil("!!document.querySelector('[data-current] + [data-original]')");
  }

  private static void awaitWidth(Page panel, int naturalPx) {
    panel.waitUntil(
        "document.querySelector('%s img')?.naturalWidth === %d".formatted(CURRENT, naturalPx));
  }

  private static List<String> originals(Sandbox sandbox) {
    return sandbox.log().of(Route.MEDIA).stream()
        .map(LoggedRequest::path)
        .filter(path -> path.contains("/original/"))
        .toList();
  }

  private MediaFile[] pages(int count, int widthPx, int heightPx) {
    return Stream.generate(() -> world.picture(Art.COMIC, widthPx, heightPx))
        .limit(count)
        .toArray(MediaFile[]::new);
  }

  private void publish(String title, Consumer<WorldPost> details) {
    long atMs = world.nowMs() - Millis.HOUR + ++published * Millis.SECOND;
    world.publish(
        wren, post -> details.accept(post.title(title).type("image_file").publishedAt(atMs)));
  }
}
