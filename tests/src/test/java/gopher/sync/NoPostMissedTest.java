package gopher.sync;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.posts.Post;
import gopher.core.posts.StoredPost;
import gopher.core.settings.Accounts;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * For a random history of posts and faults: no Refresh says "caught up" falsely, and no library
 * gets what its account may not see. Once the faults stop, every job ends, and the library holds
 * what the account can see in the range that it claims. {@code -Dgopher.seed=N} replays one
 * history, and {@code -Dgopher.histories=N} tries more.
 */
class NoPostMissedTest {
  private static final int EVENTS = 60;
  private static final String OTHER_PATRON = "bo";

  /** How many of a creator's newest posts the rotation reads again. */
  private static final int WATCHED_POSTS = 25;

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

    /** Posts whose access changed by the creator's doing, which only the newest are watched for. */
    private final Set<WorldPost> relocked = new HashSet<>();

    /** An upgrade that opens these may show only at the daily reading of the account. */
    private final Set<WorldPost> bornLocked = new HashSet<>();

    private final Set<String> everOpenIds = new HashSet<>();
    private final Campaign othersCreator;
    private final boolean streamMayOmit;
    private boolean pagesWereEmptied;
    private String signedInAs = FakeBrowser.PATRON;

    History(long seed) {
      this.seed = seed;
      browser = new FakeBrowser(seed);
      world = browser.world;
      random = new Random(~seed * 0x9E3779B97F4A7C15L);
      patron = world.account(FakeBrowser.PATRON);
      streamMayOmit = random.nextBoolean();
      othersCreator = world.addCreator("For the other account", Standing.NOT_A_MEMBER);
      world.addPosts(othersCreator, 3, 20);
      for (int i = random.nextInt(5); i >= 0; i--) {
        creators.add(
            world.addCreator(
                "Creator " + i, random.nextInt(3) == 0 ? Standing.FREE : Standing.PAID));
        world
            .addPosts(creators.get(creators.size() - 1), random.nextInt(4) * random.nextInt(90), 20)
            .forEach(post -> post.access(pick(List.of(Access.values()))));
      }
      world
          .campaigns()
          .forEach(creator -> world.account(OTHER_PATRON).setStanding(creator, Standing.TOP_TIER));
    }

    void run() {
      browser.openTab(FakeBrowser.PATRON, "");
      browser.openPanel();
      for (int i = 0; i < EVENTS; i++) {
        noteOpenPosts();
        happen();
        browser.pass(pick(List.of(0L, 300L, 2 * Millis.SECOND, Millis.MINUTE, Millis.HOUR)));
      }
      noteOpenPosts();
      heal();
      judge();
    }

    private void happen() {
      switch (random.nextInt(23)) {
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
        case 9 -> steerACatalogue();
        case 10 -> browser.killWorker();
        case 11 -> browser.restart();
        case 12 -> {
          if (patron.isSignedIn()) {
            patron.signOut();
          } else {
            signInAs(FakeBrowser.PATRON);
          }
        }
        case 13 ->
            patron.setStanding(pick(creators), pick(List.of(Standing.PAID, Standing.TOP_TIER)));
        case 14 -> tab().offline = random.nextInt(3) == 0;
        case 15, 16 -> changeAPost();
        case 17 -> signInAs(random.nextInt(3) == 0 ? OTHER_PATRON : FakeBrowser.PATRON);
        case 18 -> browser.tabs.clear();
        case 19, 20, 21 -> refreshAndJudgeTheClaim();
        default -> browser.post(Message.Signal.RESUME.toJson());
      }
    }

    private void steerACatalogue() {
      Campaign creator = pick(creators);
      Message.CatalogueAction action =
          random.nextInt(3) > 0
              ? Message.CatalogueAction.START
              : pick(List.of(Message.CatalogueAction.values()));
      Message message = new Message.Catalogue(creator.id(), action);
      if (action != Message.CatalogueAction.FORGET) {
        browser.post(message.toJson());
      } else if (browser.ask(message) instanceof Reply.Done
          && Accounts.fromJson(browser.local.values.get(Accounts.KEY))
              .currentId()
              .equals(patron.id())) {
        // The panel then removes the posts.
        browser
            .library()
            .posts
            .values()
            .removeIf(stored -> stored.post().campaignId().equals(creator.id()));
        published.removeAll(world.posts(creator));
      }
    }

    private void publish() {
      browser.pass(Millis.SECOND);
      for (int i = pick(List.of(1, 1, 3, 40)); i > 0; i--) {
        WorldPost post =
            world.publish(
                pick(creators), added -> added.prose(20).access(pick(List.of(Access.values()))));
        published.add(post);
        if (!patron.canView(post)) {
          bornLocked.add(post);
        }

        browser.pass(random.nextInt(3) * Millis.SECOND);
      }
    }

    private void changeAPost() {
      List<WorldPost> posts = world.posts(pick(creators));
      if (posts.isEmpty()) {
        return;
      }
      WorldPost post = posts.get(random.nextInt(Math.min(posts.size(), 2 * WATCHED_POSTS)));
      switch (random.nextInt(3)) {
        case 0 -> world.edit(post, edited -> edited.title(edited.title() + " (edited)"));
        case 1 -> {
          world.delete(post);
          published.remove(post);
        }
        default -> {
          world.edit(post, edited -> edited.access(pick(List.of(Access.values()))));
          relocked.add(post);
        }
      }
    }

    /** The first Refresh may join one that read the top of the stream before the latest posts. */
    private void refreshAndJudgeTheClaim() {
      tab();
      browser.refresh();
      if (browser.refresh() instanceof Reply.Done done
          && done.result().get("caughtUp").isTrue()
          && !streamMayOmit
          && signedInAs.equals(FakeBrowser.PATRON)) {
        assertThat(browser.missing(published))
            .as("caught up; " + replay())
            .filteredOn(post -> !mayLookSilent(post.campaign()))
            .allMatch(post -> browser.library().posts.containsKey(post.id()), "is stored")
            .allMatch(
                post -> relocked.contains(post) || bornLocked.contains(post), "was once locked");
      }
    }

    /** An emptied list cannot be told from that of a creator who has yet to post. */
    private boolean mayLookSilent(Campaign creator) {
      return pagesWereEmptied
          && world.posts(creator).stream()
              .noneMatch(post -> browser.library().posts.containsKey(post.id()));
    }

    private void noteOpenPosts() {
      world.posts().stream().filter(patron::canView).forEach(post -> everOpenIds.add(post.id()));
    }

    /** The open tab, or a new one. */
    private FakeTab tab() {
      return browser.tabs.isEmpty() ? browser.openTab(signedInAs, "") : browser.tabs.get(0);
    }

    private void addFault() {
      Fault fault = pick(FAULTS);
      if (!streamMayOmit && fault.name().startsWith("STREAM_OMITS")) {
        return;
      }
      pagesWereEmptied |= fault == Fault.EMPTY_PAGE_WITH_CURSOR;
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

    private void signInAs(String name) {
      browser.visit(tab(), "login");
      signedInAs = name;
      tab().patron = name;
      world.account(name).signIn();
      browser.visit(tab(), "home");
    }

    /** Only what the panel asks of a user, and then time for the rotation to go round. */
    private void heal() {
      browser.patreon.faults().clear();
      tab().offline = false;
      browser.pass(Millis.MINUTE);
      if (!patron.isSignedIn() || signedInAs.equals(OTHER_PATRON)) {
        signInAs(FakeBrowser.PATRON);
      }
      browser.ask(Message.Signal.RESUME);
      browser.refreshPatiently();
      browser.pass(2 * Millis.DAY);
    }

    private void judge() {
      MemoryLibrary library = browser.library();
      assertThat(library.summary.caughtUp()).as("caught up; " + replay()).isTrue();
      assertThat(browser.status().problem()).as(replay()).isNull();
      assertThat(browser.missing(published)).as("new posts; " + replay()).isSubsetOf(relocked);
      assertThat(library.posts.keySet())
          .as("new posts, locked or not; " + replay())
          .containsAll(published.stream().map(WorldPost::id).toList());
      creators.forEach(this::judge);
      library.posts.forEach(
          (id, stored) -> {
            assertThat(stored.post().campaignId()).as(replay()).isNotEqualTo(othersCreator.id());
            assertThat(stored.locked() || everOpenIds.contains(id))
                .as("right to " + id + "; " + replay())
                .isTrue();
          });
      browser.takeRequests();
      browser.pass(Millis.HOUR);
      assertThat(browser.takeRequests())
          .as("requests once all is done; " + replay())
          .hasSizeLessThanOrEqualTo(creators.size() + 3);
    }

    private void judge(Campaign creator) {
      Map<String, StoredPost> stored = browser.library().posts;
      CatalogueState state = browser.summaryOf(creator).catalogue();
      assertThat(state).as(replay()).isNotEqualTo(CatalogueState.RUNNING);
      List<WorldPost> posts = world.posts(creator);
      List<WorldPost> claimed =
          posts.stream()
              .filter(post -> state == CatalogueState.COMPLETE || stored.containsKey(post.id()))
              .toList();
      assertThat(browser.missing(claimed))
          .as(state + " catalogue; " + replay())
          .isSubsetOf(relocked);
      claimed.forEach(
          post ->
              assertThat(stored.get(post.id()).post().campaignId())
                  .as(replay())
                  .isEqualTo(creator.id()));
      List<WorldPost> watched = posts.stream().limit(WATCHED_POSTS).toList();
      assertThat(browser.missing(watched)).as("newest posts; " + replay()).isEmpty();
      for (WorldPost post : watched) {
        Post copy = stored.get(post.id()).post();
        assertThat(copy.canView())
            .as("lock of " + post + "; " + replay())
            .isEqualTo(patron.canView(post));
        if (copy.canView()) {
          assertThat(copy.title()).as(replay()).isEqualTo(post.title());
        }
      }
    }

    private String replay() {
      return "replay with -Dgopher.seed=" + seed;
    }

    private <T> T pick(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }
  }
}
