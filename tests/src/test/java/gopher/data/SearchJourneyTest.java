package gopher.data;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.harness.Browser;
import gopher.harness.InBothBrowsers;
import gopher.harness.Page;
import gopher.harness.PostList;
import gopher.harness.View;
import gopher.harness.Wait;
import gopher.sandbox.Sandbox;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Series;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.io.IOException;

class SearchJourneyTest {
  @InBothBrowsers
  void findsWhatArrivesAndNeverWhatWasEditedOrRemoved(Browser browser, Sandbox sandbox) {
    World world = World.empty();
    Campaign mara = world.addCreator("Mara Quill");
    Campaign ivo = world.addCreator("Ivo Brandt");
    WorldPost toll =
        world.publish(
            mara,
            post -> post.title("The Toll").text("They met at the Café Zürich, on the salt road."));
    world.publish(mara, post -> post.title("<img src=x> Salt").text("The road was long. 我们去东京吃饭"));
    Series voyage = world.addSeries(ivo, "The Long Voyage", "");
    world.publish(
        ivo,
        post ->
            post.title("Old notes")
                .html("<p>A <b>ma</b>rmot &amp; its road couldn’t wait. البحر ٢٠٢٤</p>")
                .tags("Lore")
                .in(voyage)
                .attach(WorldPost.Role.ATTACHMENT, world.textFile("tide_tables.txt", 10)));
    sandbox.reset(world);
    Page panel = browser.openLoadedPanel("ada", View.SIDE_PANEL);

    panel.button("Search").click();
    Steps.looksRight(browser, panel, "search-empty");
    assertMarks(panel, "cafe zur", "Café", "Zürich");
    assertMarks(panel, "\"salt road\"", "salt road");
    assertMarks(panel, "东京", "东京");
    assertMarks(panel, "marmot", "marmot");
    assertMarks(panel, "couldnt بحر 2024", "couldn’t", "البحر", "٢٠٢٤");
    assertMarks(panel, "tables lore", "tables", "Lore");
    assertMarks(panel, "voyage marmot", "marmot", "Voyage");
    assertMarks(panel, "road", "road", "road", "road");
    panel.css(".search-scope select").select("Ivo Brandt");
    panel.css(".search-scope select").nth(1).select("The Long Voyage");
    PostList.titles(panel).waitForTexts("Old notes");
    Steps.looksRight(browser, panel, "search-narrowed");
    panel.css(".search-scope select").nth(0).select("All creators");
    assertMarks(panel, "salt", "Salt", "salt");
    PostList.titles(panel).waitForTexts("<img src=x> Salt", "The Toll");
    panel.css(".coverage summary").click();
    assertThat(panel.css(".coverage").withText("Mara Quill").text())
        .contains("3 posts saved", "Mara Quill", "2 posts");
    Steps.looksRight(browser, panel, "search-results");

    panel.role("searchbox").click();
    panel.press("Enter");
    panel.waitUntil("document.activeElement.matches('.post-title')");
    panel.press("j");
    panel.press("s");
    panel.css(".post:has(.starred)").withText("The Toll").waitFor();
    aLateSearchLeavesTheFocusOnItsPost(panel);

    world.edit(toll, post -> post.text("They met at the harbour."));
    Steps.refresh(panel);
    panel.waitForText("1 result");
    PostList.titles(panel).waitForTexts("<img src=x> Salt");
    assertMarks(panel, "harbour", "harbour");

    Page other = browser.openPanel();
    StoragePage.open(other);
    other.button("Remove the posts of Mara Quill").click();
    other.button("Remove").click();
    assertThat(StoragePage.outcome(other)).isEqualTo("Removed 2 posts.");
    panel.waitForText("No match in 1 saved post");
    Steps.looksRight(browser, panel, "search-none");
    String index = "search-" + Steps.accountId(panel);
    Wait.until(
        "the index to forget the post",
        () -> !Steps.stored(panel, index, "index").contains('"' + toll.id() + '"'));
    assertThat(browser.consoleErrors()).isEmpty();
  }

  private static void aLateSearchLeavesTheFocusOnItsPost(Page panel) {
    panel.css(".results").evaluate("void (window.oldRows = element)");
    panel
        .role("searchbox")
        .evaluate("(element.value = 'sal', element.dispatchEvent(new Event('input')))");
    panel.waitUntil("!window.oldRows.isConnected");
    panel.css(".post-title:focus").waitForTexts("The Toll");
  }

  @InBothBrowsers
  void oneClosedPanelLeavesTheIndexingToAnotherAndALostIndexIsRebuilt(Browser browser)
      throws IOException {
    Page lockHolder = holdUpTheIndexer(browser);
    Page first = browser.openPanel();
    new GeneratedLibrary(1, 1_100, 200).restoreInto(first);
    first.button("Search").click();
    first.waitForText("1,100 posts are not searched yet");
    Steps.looksRight(browser, first, "search-indexing");

    Page second = browser.openPanel();
    second.button("Search").click();
    second.role("searchbox").fill("chapter");
    second.waitForText("1,100 posts are not searched yet");
    lockHolder.close();
    first.close();
    second.waitForText("The first 1,000 of 1,100 results");
    second.css(".banner").withText("Indexing").waitUntilGone();
    second.waitUntil("(scrollTo(0, 1e6), document.querySelectorAll('.results .post').length > 40)");

    lockHolder = holdUpTheIndexer(browser);
    removeOnePost(second);
    second.reload();
    second.button("Search").click();
    second.role("searchbox").fill("chapter");
    second.waitForText("The first 1,000 of about 1,");
    lockHolder.close();
    second.waitForText("The first 1,000 of 1,099 results");

    second.evaluate(
        "new Promise(done => indexedDB.deleteDatabase('search-%s').onsuccess = () => done(true))"
            .formatted(GeneratedLibrary.ACCOUNT_ID));
    second.reload();
    second.button("Search").click();
    second.role("searchbox").fill("\"chapter 137\"");
    second.waitForText("8 results");
  }

  private static Page holdUpTheIndexer(Browser browser) {
    Page lockHolder = browser.openMessenger();
    lockHolder.evaluate(
        "new Promise(held => navigator.locks.request('search-%s', () => new Promise(() => held(true))))"
            .formatted(GeneratedLibrary.ACCOUNT_ID));
    return lockHolder;
  }

  private static void removeOnePost(Page page) {
    page.evaluate(
        """
        new Promise(done => indexedDB.open('library-%s').onsuccess = ({target: {result: library}}) => {
          const change = library.transaction(['posts', 'unindexed'], 'readwrite');
          change.objectStore('posts').getAllKeys(null, 1).onsuccess = ({target: {result: [id]}}) => {
            change.objectStore('posts').delete(id);
            change.objectStore('unindexed').put(id, id);
          };
          change.oncomplete = () => done(true);
          library.close();
        })"""
            .formatted(GeneratedLibrary.ACCOUNT_ID));
  }

  private static void assertMarks(Page panel, String typed, String... marks) {
    panel.role("searchbox").fill(typed);
    panel.css("mark").waitForTexts(marks);
  }
}
