package gopher.panel;

import static gopher.panel.Panels.awaitPost;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.data.StoragePage;
import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.View;
import gopher.sandbox.Sandbox;
import gopher.sandbox.demo.Serialist;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import java.nio.file.Path;

class StoriesTest {
  private static final String ORCHARD = "The Glass Orchard";

  @InBothBrowsers
  void serialsAreFoundFollowedAndCorrected(Browser browser, Sandbox sandbox) {
    World world = World.empty();
    Campaign author = Serialist.addTo(world);
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);

    theInboxOffersTheNextPart(panel);
    openCreator(panel);
    panel.css(".lead .tile-title").waitForTexts(ORCHARD, "Tin Saints", "Night Ferry");
    Panels.screenshots(panel, "stories-creator");
    gapsAreShown(panel);
    correctionsAreMade(panel);

    world.publish(author, "Tin Saints, Book 2, Part Three");
    panel.button("Refresh").click();
    panel.css(".lead .hint").withText("10 posts").waitFor();
    panel.reload();
    openCreator(panel);
    panel.css(".lead .tile-title").waitForTexts("Ferry tales", ORCHARD);

    Panels.choose(panel, "New story");
    panel.role("textbox", "Words in the title").fill("poll");
    panel.waitForText("Matches 2 posts");
    Panels.screenshots(panel, "stories-new");
    assertThat(panel.accessibilityViolations()).isEmpty();
    panel.press("Enter");
    panel.css(".lead .tile").withText("Made by you").click();
    Panels.awaitTitles(panel, "Poll: whose story next?", "Poll: a name for the ferryman");
    correctionsAreInBackups(browser, panel);
    theWordsOfAMergedStoryCanStillBeChanged(panel);
    aPressBeforeThePlaceIsKnownGoesOnFromIt(panel);
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private static void correctionsAreInBackups(Browser browser, Page panel) {
    StoragePage.open(panel);
    Path backup = StoragePage.backUp(browser, panel);
    StoragePage.deleteEverything(panel);
    StoragePage.restore(panel, backup);
    panel.reload();
    openCreator(panel);
    panel.css(".lead .tile-title").waitForTexts("Ferry tales", ORCHARD, "poll");
  }

  private static void theWordsOfAMergedStoryCanStillBeChanged(Page panel) {
    panel.css(".lead .tile").withText("Ferry tales").click();
    panel.css(".lead .hint").withText("10 posts").waitFor();
    Panels.choose(panel, "Merge with another story");
    panel.role("combobox", "Story").select("poll");
    panel.button("Merge").click();
    panel.css(".lead .hint").withText("12 posts").waitFor();
    Panels.choose(panel, "Edit story");
    panel.role("textbox", "Words from “poll”").fill("ferryman");
    Panels.screenshots(panel, "stories-edit");
    panel.button("Save").click();
    panel.css(".lead .hint").withText("11 posts").waitFor();
  }

  private static void aPressBeforeThePlaceIsKnownGoesOnFromIt(Page panel) {
    String place = panel.css(".lead > .hint").text().replace("Your place: ", "");
    panel.button("Back").click();
    panel.evaluate(
        """
        new MutationObserver((changes, observer) => {
          const start = document.querySelector('.compact .primary');
          if (start) {
            observer.disconnect();
            start.click();
          }
        }).observe(document.body, {childList: true, subtree: true})""");
    panel.css(".lead .tile").withText("Ferry tales").click();
    awaitPost(panel, place);
  }

  private static void openCreator(Page panel) {
    StoragePage.openCreator(panel, "Three Inkwells");
  }

  private static void theInboxOffersTheNextPart(Page panel) {
    Panels.open(panel, "TGO 7: First Pressing");
    panel.css(".article-collection").withText(ORCHARD + " · 7 of 8").waitFor();
    panel.css(".up-next .tile").withText("Chapter 8: Cider").withText("Locked").waitFor();
    Panels.back(panel);
  }

  private static void gapsAreShown(Page panel) {
    panel.css(".tile").withText("Night Ferry").click();
    panel.css(".story-gap").waitForTexts("1 part may be missing here");
    Panels.screenshots(panel, "stories-gap");
    Panels.open(panel, "night ferry #3");
    panel.css(".up-next .story-gap").waitFor();
    panel.button("Next").click();
    awaitPost(panel, "Night Ferry #5");
    panel.waitForText("1 part may be missing before this one");
    Panels.screenshots(panel, "stories-post");
    Panels.back(panel);
  }

  private static void correctionsAreMade(Page panel) {
    Panels.choose(panel, "Edit story");
    panel.role("textbox", "Name").fill("Ferry tales");
    panel.button("Save").click();
    panel.css(".series-title").waitForTexts("Ferry tales");
    Panels.choose(panel, "Add posts");
    panel.role("textbox", "Find by title").fill("welc");
    panel.css(".story-choice").waitForTexts("Welcome! Start here");
    panel.css(".story-choice input").click();
    Panels.screenshots(panel, "stories-add");
    panel.button("Add").click();
    Panels.row(panel, "Welcome!").waitFor();
    panel.press("j");
    panel.button("Remove from this story").click();
    panel.css(".lead .hint").withText("5 posts").waitFor();
    Panels.choose(panel, "Merge with another story");
    panel.role("combobox", "Story").select("Tin Saints");
    panel.button("Merge").click();
    panel.css(".lead .hint").withText("9 posts").waitFor();
  }
}
