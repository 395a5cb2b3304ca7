package gopher.sync;

import static gopher.sandbox.routes.Route.POSTS;
import static gopher.sandbox.routes.Route.STREAM;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.CheckResult;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.posts.StoredPost;
import gopher.core.settings.Settings;
import gopher.core.time.Millis;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A list's stated total shows a new post that is dated below the known ones. */
class BackdatedPostsTest {
  private final FakeBrowser browser = new FakeBrowser();
  private final World world = browser.world;
  private final Campaign creator = world.addCreator("Novelist");
  private final List<WorldPost> chapters = world.addPosts(creator, 350, 20);

  @BeforeEach
  void settleIn() {
    browser.settleIn();
  }

  @ParameterizedTest
  @CsvSource({"10, 1", "60, 2", "300, 4"})
  void itComesUnreadAndTheSearchEndsThere(int daysBack, int requests) {
    fetchCatalogue();
    WorldPost post = backdate(daysBack);

    assertThat(check()).isEqualTo(new CheckResult(1, 0, true));

    assertThat(browser.library().posts.get(post.id()).unread()).isTrue();
    assertThat(browser.takeRequests()).hasSize(requests);
    assertThat(browser.summaryOf(creator).checkedDirectly()).isFalse();
    assertOneRequestSettlesIt();
  }

  @Test
  void withNoCatalogueTheWholeListIsReadOnce() {
    WorldPost post = backdate(200);

    check();

    assertThat(browser.missing(List.of(post))).isEmpty();
    assertThat(browser.takeRequests()).hasSize(5);
    assertOneRequestSettlesIt();
    WorldPost next = backdate(100);
    check();
    assertThat(browser.missing(List.of(next))).isEmpty();
  }

  @Test
  void theRotationFindsItAmongNewPostsThatTheStreamBrought() {
    fetchCatalogue();
    browser.publish(List.of(creator), 30);
    WorldPost post = backdate(200);

    browser.pass(4 * Millis.HOUR);

    assertThat(browser.missing(List.of(post))).isEmpty();
  }

  @Test
  void oneThatSharesTheSecondOfTheKnownTopAndIsListedLastIsFound() {
    WorldPost hidden = world.publish(creator, "Listed last");
    world.delete(hidden);
    IntStream.range(0, 30).forEach(i -> world.publish(creator, "Part " + i));
    browser.pass(Millis.MINUTE);
    check();
    world.restore(hidden);

    assertThat(check()).isEqualTo(new CheckResult(1, 0, true));
  }

  @Test
  void newAndDeletedPostsStartNoSearchAndHideNone() {
    browser.publish(List.of(creator), 3);
    browser.refresh();
    browser.publish(List.of(creator), 2);
    world.delete(chapters.get(10));
    browser.takeRequests();
    assertOneRequestSettlesIt();

    WorldPost post = backdate(100);
    check();
    assertThat(browser.missing(List.of(post))).isEmpty();
  }

  @Test
  void theDeletionOfARecentPostHidesNone() {
    fetchCatalogue();
    check();
    world.delete(chapters.get(345));
    WorldPost post = backdate(300);

    assertThat(check()).isEqualTo(new CheckResult(1, 0, true));

    assertThat(browser.missing(List.of(post))).isEmpty();
    browser.takeRequests();
    assertOneRequestSettlesIt();
  }

  @Test
  void aPostThatOnlyTheStreamShowedIsDeletedAndComesAgainBackdated() {
    fetchCatalogue();
    List<WorldPost> fresh = browser.publish(List.of(creator), 1);
    browser.refresh();
    world.delete(fresh.get(0));
    WorldPost post = backdate(300);

    check();

    assertThat(browser.missing(List.of(post))).isEmpty();
  }

  @Test
  void theDeletionOfARecentPostAloneStartsNoSearch() {
    world.delete(chapters.get(349));
    world.delete(chapters.get(340));

    assertOneRequestSettlesIt();
    assertOneRequestSettlesIt();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onceAWeekALongPageBringsWhatNoTotalShowsAmongTheNewestHundred(boolean leftOutOfStream) {
    if (leftOutOfStream) {
      browser.patreon.faults().add(Fault.STREAM_OMITS_CREATOR.with(creator.id()));
      browser.publish(List.of(creator), 1);
      browser.publish(List.of(world.addCreator("Other")), 1);
      browser.refresh();
      check();
    }
    assertThat(browser.summaryOf(creator).checkedDirectly()).isEqualTo(leftOutOfStream);
    fetchCatalogue();
    WorldPost edited = chapters.get(270);
    world.edit(edited, post -> post.title("Corrected"));
    world.delete(chapters.get(10));
    WorldPost hidden = backdate(60);

    browser.pass(13 * Millis.DAY);

    assertThat(browser.library().posts.get(edited.id()).post().title()).isEqualTo("Corrected");
    assertThat(browser.library().posts.get(hidden.id()).unread()).isTrue();
    assertThat(browser.patreon.log().of(POSTS))
        .filteredOn(request -> request.parameter("page[size]").equals("100"))
        .hasSize(1);
  }

  @Test
  void oneThatOnlyASecondCatalogueFindsIsUnread() {
    fetchCatalogue();
    world.delete(chapters.get(10));
    WorldPost hidden = backdate(300);

    fetchCatalogue();

    assertThat(browser.library().posts.get(hidden.id()).unread()).isTrue();
  }

  @Test
  void removedPostsThatACatalogueBringsBackAreNotTakenForBackdated() {
    browser.catalogue(creator, Message.CatalogueAction.FORGET);
    browser.library().posts.clear();
    browser.publish(List.of(creator), 1);
    check();

    fetchCatalogue();

    assertThat(chapters.subList(0, 340))
        .noneMatch(post -> browser.library().posts.get(post.id()).unread());
  }

  @Test
  void aKnownPostThatIsDatedFurtherDownEndsTheSearchThere() {
    fetchCatalogue();
    world.edit(chapters.get(345), post -> post.publishedAt(world.nowMs() - 60 * Millis.DAY));

    assertThat(check()).isEqualTo(new CheckResult(0, 0, true));

    assertThat(browser.takeRequests()).hasSize(2);
    assertOneRequestSettlesIt();
  }

  @Test
  void restoredPostsStartNoSearch() {
    WorldPost post = world.publish(creator, "In the backup");
    StoredPost any = browser.library().posts.get(chapters.get(349).id());
    browser.library().posts.put(post.id(), any);
    browser.ask(new Message.Restored(post.publishedMs()));

    assertOneRequestSettlesIt();
  }

  @Test
  void aSearchThatFailsIsNotCaughtUpAndGoesOnWithoutHoldingUpARefresh() {
    fetchCatalogue();
    WorldPost post = backdate(300);
    browser.patreon.faults().add(Fault.REPEATED_CURSOR.on(POSTS));
    assertThat(browser.check(creator)).isInstanceOf(Reply.Failed.class);
    browser.patreon.faults().clear();
    browser.takeRequests();

    assertThat(CheckResult.of((Reply.Done) browser.refresh()).caughtUp()).isFalse();
    assertThat(browser.takeRequests()).containsExactly(STREAM);
    browser.pass(Millis.MINUTE);

    assertThat(browser.missing(List.of(post))).isEmpty();
    assertThat(browser.library().summary.caughtUp()).isTrue();
  }

  @Test
  void aTotalThatCountsUnlistedPostsCostsTheListAtMostOnceAWeek() {
    fetchCatalogue();
    browser.choose(new Settings(60, true, false, List.of()));
    browser.patreon.faults().add(Fault.TOTAL_TOO_HIGH.with(1));
    assertThat(check().caughtUp()).isTrue();
    assertThat(browser.takeRequests()).hasSize(5);
    assertOneRequestSettlesIt();

    WorldPost post = backdate(200);
    assertOneRequestSettlesIt();
    browser.pass(7 * Millis.DAY);
    check();
    assertThat(browser.missing(List.of(post))).isEmpty();
  }

  @Test
  void anEmptyListWithATotalIsNotBelieved() {
    Campaign joined = world.addCreator("Joined");
    world.addPosts(joined, 3, 20);
    browser.patreon.faults().add(Fault.STREAM_OMITS_CREATOR.with(joined.id()));
    browser.patreon.faults().add(Fault.EMPTY_LIST.on(POSTS).forCampaign(joined.id()));

    browser.ask(new Message.Refresh(Message.FEED, false, null, true, 0));

    assertThat(browser.library().summary.caughtUp()).isFalse();
  }

  @Test
  void aBillingPlaceholderIsLeftOutAndAccountedFor() {
    browser.pass(Millis.SECOND);
    WorldPost charge =
        world.publish(creator, post -> post.raw("is_automated_monthly_charge", true));

    assertThat(CheckResult.of((Reply.Done) browser.refresh()).newPosts()).isZero();
    browser.takeRequests();
    assertOneRequestSettlesIt();
    assertOneRequestSettlesIt();
    assertThat(browser.library().posts).doesNotContainKey(charge.id());

    WorldPost post = backdate(100);
    check();
    assertThat(browser.missing(List.of(post))).isEmpty();
  }

  private void assertOneRequestSettlesIt() {
    assertThat(browser.check(creator)).isInstanceOf(Reply.Done.class);
    assertThat(browser.takeRequests()).containsExactly(POSTS);
  }

  private CheckResult check() {
    return CheckResult.of((Reply.Done) browser.check(creator));
  }

  private WorldPost backdate(int days) {
    return world.publish(creator, post -> post.publishedAt(world.nowMs() - days * Millis.DAY));
  }

  private void fetchCatalogue() {
    browser.catalogue(creator, Message.CatalogueAction.START);
    browser.pass(Millis.MINUTE);
    browser.takeRequests();
  }
}
