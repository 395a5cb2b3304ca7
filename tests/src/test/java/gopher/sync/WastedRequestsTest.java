package gopher.sync;

import static gopher.sandbox.Route.POSTS;
import static gopher.sandbox.Route.STREAM;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.Message;
import gopher.core.settings.Settings;
import gopher.core.time.Millis;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.world.Access;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WastedRequestsTest {
  private final FakeBrowser browser = new FakeBrowser();
  private final World world = browser.world;

  @Test
  void aRoundOfListsThatOutlastsTheBudgetIsNotStartedOverWhenTheWaitEnds() {
    world.addCreators(25, 1, 200);
    browser.settleIn();
    browser.patreon.faults().add(Fault.STREAM_GONE);

    browser.pass(6 * Millis.HOUR);

    assertThat(browser.patreon.log().of(POSTS).size()).isBetween(3 * 25, 6 * 25);
  }

  @Test
  void pausingEndsARoundOfLists() {
    world.addCreators(15, 1, 200);
    browser.settleIn();
    browser.patreon.faults().add(Fault.STREAM_GONE);
    browser.passUntil(() -> !browser.patreon.log().of(POSTS).isEmpty());

    browser.choose(new Settings(60, true, false, List.of()));
    browser.pass(Millis.HOUR);

    assertThat(browser.patreon.log().of(POSTS).size()).isLessThanOrEqualTo(2);
  }

  @Test
  void onePostThatItsCreatorOpensDoesNotCostTheWholeCatalogue() {
    Campaign creator = catalogued(Standing.FREE, List.of(Access.PAID));
    world.unlock(world.posts(creator).get(3));

    browser.refresh();
    browser.pass(10 * Millis.MINUTE);

    assertThat(browser.patreon.log().of(POSTS)).hasSize(1);
  }

  @Test
  void anUpgradeThatLeavesSomePostsLockedReadsTheListOnce() {
    Campaign creator = catalogued(Standing.FREE, List.of(Access.TOP_TIER, Access.PAID));
    world.account(FakeBrowser.PATRON).setStanding(creator, Standing.PAID);

    browser.refresh();
    browser.pass(10 * Millis.MINUTE);

    assertThat(browser.missing(world.posts(creator))).isEmpty();
    assertThat(browser.patreon.log().of(POSTS)).hasSize(5);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 30})
  void aHigherTierOpensOldPostsThoughTheMembershipLooksTheSame(int oneIn) {
    List<Access> pattern = new ArrayList<>(Collections.nCopies(oneIn, Access.PAID));
    pattern.set(0, Access.TOP_TIER);
    Campaign creator = catalogued(Standing.PAID, pattern);
    world.account(FakeBrowser.PATRON).setStanding(creator, Standing.TOP_TIER);

    browser.refresh();
    browser.pass(10 * Millis.MINUTE);

    assertThat(browser.missing(world.posts(creator))).isEmpty();
    assertThat(browser.patreon.log().of(POSTS)).hasSize(5);
  }

  @Test
  void aCreatorWhoseListAlwaysFailsCostsARefreshNothing() {
    Campaign broken = world.addCreators(5, 3, 200).get(0);
    browser.patreon.faults().add(Fault.SERVER_ERROR.with(500).on(POSTS).forCampaign(broken.id()));
    browser.settleIn();
    browser.pass(Millis.DAY);
    assertThat(browser.takeRequests().size()).isLessThanOrEqualTo(60);

    browser.refresh();

    assertThat(browser.takeRequests()).containsOnlyOnce(STREAM).doesNotContain(POSTS);
  }

  /** A creator with 450 stored posts, whose access repeats {@code pattern} from the newest on. */
  private Campaign catalogued(Standing standing, List<Access> pattern) {
    Campaign creator = world.addCreator("Novelist", standing);
    world.addPosts(creator, 450, 20);
    List<WorldPost> posts = world.posts(creator);
    for (int i = 0; i < posts.size(); i++) {
      posts.get(i).access(pattern.get(i % pattern.size()));
    }
    browser.settleIn();
    browser.catalogue(creator, Message.CatalogueAction.START);
    browser.pass(10 * Millis.MINUTE);
    browser.takeRequests();
    return creator;
  }
}
