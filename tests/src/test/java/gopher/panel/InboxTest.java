package gopher.panel;

import static gopher.panel.Panels.awaitPost;
import static gopher.panel.Panels.awaitTitles;
import static gopher.panel.Panels.awaitUnread;
import static gopher.panel.Panels.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gopher.core.time.Millis;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.PostList;
import gopher.harness.View;
import gopher.harness.Wait;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.Access;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import java.util.Collections;
import java.util.List;

class InboxTest {
  private static final String FOCUS = "document.activeElement.textContent";

  private Campaign wren;

  @InBothBrowsers
  void twoPanelsSortTheSamePostsInStep(Browser browser, Sandbox sandbox) {
    sandbox.reset(world());
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);
    Page other = browser.openPanel(View.FULL_TAB);
    awaitUnread(other, 3);
    row(panel, "Old 10").waitFor();
    assertThat(row(panel, "Draft").count()).isZero();

    readsAndStarsByKeyboard(panel, other);
    marksAllReadAndUndoes(panel, other);
    undoSparesAPostThatWasOpenedSince(panel, other);
    mutes(panel, other);
    filters(panel);
    spaceFindsAnUnreadPostBeyondTheRows(panel);
    keepsItsPlace(panel, sandbox);
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private World world() {
    World world = World.empty();
    wren = world.addCreator("Wren");
    Campaign juniper = world.addCreator("Juniper");
    long nowMs = world.nowMs();
    for (int day = 10; day < 53; day++) {
      int age = day;
      world.publish(
          age % 2 == 0 ? wren : juniper,
          post -> post.title("Old " + age).text("Old.").publishedAt(nowMs - age * Millis.DAY));
    }
    world.publish(
        wren,
        post -> post.title("Draft").access(Access.TOP_TIER).publishedAt(nowMs - 4 * Millis.HOUR));
    world.publish(
        juniper,
        post ->
            post.title("Poll")
                .type("poll")
                .poll("Which?", "A", "B")
                .publishedAt(nowMs - 3 * Millis.HOUR));
    world.publish(
        wren,
        post ->
            post.title("Second").text("Two.").tags("Salt").publishedAt(nowMs - 2 * Millis.HOUR));
    world.publish(wren, post -> post.title("First").text("One.").publishedAt(nowMs - Millis.HOUR));
    return world;
  }

  private static void readsAndStarsByKeyboard(Page panel, Page other) {
    panel.press("j");
    panel.press("o");
    awaitPost(panel, "First");
    // The user leaves while the next post is still being looked up.
    panel.evaluate(
        "[' ', 'Escape'].forEach(key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true})))");
    panel.press("o");
    awaitPost(panel, "First");
    panel.press("Space");
    awaitPost(panel, "Second");
    panel.press("s");
    row(other, "Second").withText("Starred").waitFor();
    awaitUnread(other, 1);
    panel.press("Escape");
    assertThat(panel.evaluate(FOCUS).asText()).isEqualTo("Second");
    panel.press("m");
    awaitUnread(other, 2);
    other.button("Starred").click();
    awaitTitles(other, "Second");
    panel.press("k");
    panel.press("s");
    awaitTitles(other, "First", "Second");
    panel.press("s");
    awaitTitles(other, "Second");
    other.press("3");
    row(other, "Poll").waitFor();
  }

  private static void marksAllReadAndUndoes(Page panel, Page other) {
    panel.button("Unread").click();
    awaitTitles(panel, "Second", "Poll");
    awaitTitles(other, "Second", "Poll");

    // A row stays where the user has just marked it, and goes everywhere else.
    panel.press("j");
    panel.press("m");
    awaitTitles(other, "Poll");
    awaitUnread(panel, 1);
    awaitTitles(panel, "Second", "Poll");
    panel.press("m");
    awaitTitles(other, "Second", "Poll");

    panel.press("Shift+A");
    panel.button("Undo").evaluate("element.focus()"); // An offer stays while it has the focus.
    panel.waitForText("Caught up as of");
    panel.waitForPassingText("Nothing to mark", () -> panel.press("Shift+A"));
    awaitUnread(other, 0);
    other.waitForText("Caught up as of");
    panel.button("Undo").click();
    awaitTitles(panel, "Second", "Poll");
    awaitTitles(other, "Second", "Poll");
    awaitUnread(other, 2);
    assertThat(other.css(".new-posts").count()).isZero();

    other.role("combobox", "Creator").select("Juniper");
    awaitTitles(other, "Poll");
    other.press("Tab");
    other.press("Shift+A");
    other.waitForText("Caught up as of");
    awaitTitles(panel, "Second");
    other.press("z");
    awaitTitles(panel, "Second", "Poll");
  }

  private static void undoSparesAPostThatWasOpenedSince(Page panel, Page other) {
    panel.press("Shift+A");
    panel.button("Undo").evaluate("element.focus()");
    other.button("Unread").click();
    other.button("Poll").click();
    awaitPost(other, "Poll");

    panel.button("Undo").click();

    awaitUnread(panel, 1);
    other.press("m");
    other.press("Escape");
    panel.css(".chip[aria-pressed=false]").withText("Unread").waitFor();
    panel.button("Unread").click();
    awaitTitles(panel, "Second", "Poll");
  }

  private static void mutes(Page panel, Page other) {
    other.button("Creators").click();
    other.css(".creator").withText("Juniper").click();
    Panels.choose(other, "Mute");
    awaitTitles(panel, "Second");
    awaitUnread(panel, 1);
    panel.waitUntil("await chrome.action.getBadgeText({}) === '1'");
    other.css(".profile").withText("Muted").waitFor();
    Panels.choose(other, "Unmute");
    awaitTitles(panel, "Second", "Poll");
    other.close();
  }

  private static void filters(Page panel) {
    panel.button("More filters").click();
    panel.button("Locked").click();
    awaitTitles(panel, "Draft");
    panel.button("Locked").click();
    awaitTitles(panel, "Second", "Poll");
    panel.button("Unread").click();
    panel.role("combobox", "Creator").select("Wren");
    panel.role("combobox", "Tag").select("Salt");
    awaitTitles(panel, "Second");
    panel.button("Creators").click();
    panel.css(".creator").waitFor();
    panel.press("1");
    awaitTitles(panel, "Second");
    panel.waitUntil("document.querySelector('[aria-label=Tag]').value === 'Salt'");
    panel.role("combobox", "Type").select("Poll");
    panel.waitForText("No match in 25 saved posts");
    panel.button("Clear filters").click();
    panel.role("combobox", "Order").select("Oldest");
    Wait.until(
        "the oldest first",
        () ->
            Collections.indexOfSubList(PostList.titles(panel).texts(), List.of("Old 52", "Old 51"))
                == 0);
    Panels.open(panel, "Old 52");
    Panels.choose(panel, "Mark unread");
    Panels.back(panel);
    awaitUnread(panel, 3);
    panel.reload();
  }

  private static void spaceFindsAnUnreadPostBeyondTheRows(Page panel) {
    Panels.open(panel, "Poll");
    panel.evaluate("scrollTo(0, 1e6)");
    panel.press("Space");
    awaitPost(panel, "Old 52");
    panel.button("Prev").click();
    awaitPost(panel, "Old 51");
    Panels.back(panel);
  }

  private void keepsItsPlace(Page panel, Sandbox sandbox) {
    row(panel, "First").waitFor();
    panel.waitUntil("(scrollTo(0, 1e6), document.querySelectorAll('.post').length === 46)");
    Panels.open(panel, "Old 40");
    Panels.back(panel);
    assertThat(panel.evaluate(FOCUS).asText()).isEqualTo("Old 40");
    String top = "element.getBoundingClientRect().top";
    double before = row(panel, "Old 40").evaluate(top).asDouble();
    assertThat(before).isBetween(0.0, (double) View.SIDE_PANEL.heightPx());

    sandbox.world().publish(wren, "Newest");
    panel.press("r");
    panel.button("1 new").waitFor();
    // Rows have fractions of a pixel in their height, and the browser scrolls by whole ones.
    assertThat(row(panel, "Old 40").evaluate(top).asDouble()).isCloseTo(before, within(1.5));
    assertThat(row(panel, "Newest").count()).isZero();
    panel.button("1 new").click();
    panel.waitUntil(FOCUS + " === 'Newest' && scrollY === 0");
  }
}
