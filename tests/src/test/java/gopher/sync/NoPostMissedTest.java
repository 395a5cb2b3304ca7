package gopher.sync;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.Message;
import gopher.core.sync.SyncSummary;
import gopher.core.sync.SyncSummary.CatalogueState;
import gopher.core.time.Millis;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.faults.FaultSwitch;
import gopher.sandbox.world.Access;
import gopher.sandbox.world.Account;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * For a random history of posts and faults: once the faults stop, every job ends, and the library
 * holds what the account can see in the range that it claims. {@code -Dgopher.seed=N} replays one
 * history, and {@code -Dgopher.histories=N} tries more.
 */
class NoPostMissedTest {
  private static final int EVENTS = 60;

  /** A 33 MB answer is slow to make, and an endless one ends the same way. */
  private static final List<Fault> FAULTS =
      Stream.of(Fault.values())
          .filter(fault -> fault != Fault.HUGE_BODY && fault != Fault.SIGNED_OUT)
          .toList();

  @TestFactory
  Stream<DynamicTest> theLibraryEndsUpWhole() {
    Long only = Long.getLong("gopher.seed");
    LongStream seeds =
        only == null
            ? LongStream.range(0, Long.getLong("gopher.histories", 60))
            : LongStream.of(only);
    return seeds.mapToObj(
        seed -> DynamicTest.dynamicTest("seed " + seed, () -> new History(seed).run()));
  }

  private static final class History {
    private final long seed;
    private final FakeBrowser browser;
    private final World world;
    private final Random random;
    private final Account patron;
    private final List<Campaign> creators = new ArrayList<>();
    private final List<WorldPost> published = new ArrayList<>();

    History(long seed) {
      this.seed = seed;
      browser = new FakeBrowser(seed);
      world = browser.world;
      random = new Random(~seed * 0x9E3779B97F4A7C15L);
      patron = world.account(FakeBrowser.PATRON);
      for (int i = random.nextInt(5); i >= 0; i--) {
        creators.add(
            world.addCreator(
                "Creator " + i, random.nextInt(3) == 0 ? Standing.FREE : Standing.PAID));
        world
            .addPosts(creators.get(creators.size() - 1), random.nextInt(4) * random.nextInt(90), 20)
            .forEach(post -> post.access(pick(List.of(Access.values()))));
      }
    }

    void run() {
      browser.openTab(FakeBrowser.PATRON, "");
      browser.openPanel();
      for (int i = 0; i < EVENTS; i++) {
        happen();
        browser.pass(pick(List.of(0L, 300L, 2 * Millis.SECOND, Millis.MINUTE, Millis.HOUR)));
      }
      heal();
      judge();
    }

    private void happen() {
      switch (random.nextInt(16)) {
        case 0, 1, 2, 3 -> publish();
        case 4, 5 -> addFault();
        case 6 -> browser.patreon.faults().clear();
        case 7, 8 ->
            browser.post(
                new Message.Refresh(
                        random.nextBoolean()
                            ? Message.FEED
                            : Message.CAMPAIGN + pick(creators).id(),
                        random.nextBoolean())
                    .toJson());
        case 9 ->
            browser.post(
                new Message.Catalogue(
                        pick(creators).id(),
                        random.nextInt(3) > 0
                            ? Message.CatalogueAction.START
                            : pick(List.of(Message.CatalogueAction.values())))
                    .toJson());
        case 10 -> browser.killWorker();
        case 11 -> browser.restart();
        case 12 -> {
          if (patron.isSignedIn()) {
            patron.signOut();
          } else {
            signIn();
          }
        }
        case 13 -> patron.setStanding(pick(creators), Standing.PAID);
        case 14 -> browser.tabs.get(0).offline = random.nextInt(3) == 0;
        default -> browser.post(Message.Signal.RESUME.toJson());
      }
    }

    private void publish() {
      browser.pass(Millis.SECOND);
      for (int i = pick(List.of(1, 1, 3, 40)); i > 0; i--) {
        published.add(
            world.publish(
                pick(creators), post -> post.prose(20).access(pick(List.of(Access.values())))));
        browser.pass(random.nextInt(3) * Millis.SECOND);
      }
    }

    private void addFault() {
      Fault fault = pick(FAULTS);
      FaultSwitch added =
          fault == Fault.STREAM_OMITS_CREATOR ? fault.with(pick(creators).id()) : fault.always();
      browser
          .patreon
          .faults()
          .add(
              random.nextBoolean()
                  ? added.after(random.nextInt(3)).times(1 + random.nextInt(4))
                  : added);
    }

    private void signIn() {
      browser.visit(browser.tabs.get(0), "login");
      patron.signIn();
      browser.visit(browser.tabs.get(0), "home");
    }

    /** Only what the panel asks of a user, and then time for the rotation to go round. */
    private void heal() {
      browser.patreon.faults().clear();
      browser.tabs.get(0).offline = false;
      browser.pass(Millis.MINUTE);
      if (!patron.isSignedIn()) {
        signIn();
      }
      browser.ask(Message.Signal.RESUME);
      browser.refreshPatiently();
      browser.pass(2 * Millis.DAY);
    }

    private void judge() {
      String replay = "replay with -Dgopher.seed=" + seed;
      SyncSummary summary = browser.library().summary;
      assertThat(summary.caughtUp()).as("caught up; " + replay).isTrue();
      assertThat(browser.missing(published)).as("new posts; " + replay).isEmpty();
      for (Campaign creator : creators) {
        CatalogueState state = browser.summaryOf(creator).catalogue();
        assertThat(state).as(replay).isNotEqualTo(CatalogueState.RUNNING);
        List<WorldPost> claimed =
            world.posts(creator).stream()
                .filter(
                    post ->
                        state == CatalogueState.COMPLETE
                            || browser.library().posts.containsKey(post.id()))
                .toList();
        assertThat(browser.missing(claimed)).as(state + " catalogue; " + replay).isEmpty();
      }
      browser
          .library()
          .posts
          .forEach(
              (id, stored) -> {
                WorldPost post = world.post(id).orElseThrow();
                assertThat(stored.post().campaignId()).as(replay).isEqualTo(post.campaign().id());
                assertThat(stored.locked())
                    .as("lock of " + post + "; " + replay)
                    .isEqualTo(!patron.canView(post));
              });
      browser.takeRequests();
      browser.pass(Millis.HOUR);
      assertThat(browser.takeRequests())
          .as("requests once all is done; " + replay)
          .hasSizeLessThanOrEqualTo(creators.size() + 3);
    }

    private <T> T pick(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }
  }
}
