package gopher.sync;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.Failure;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.posts.Comment;
import gopher.core.posts.PostComments;
import gopher.core.time.Millis;
import gopher.sandbox.faults.Fault;
import gopher.sandbox.routes.Route;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldComment;
import gopher.sandbox.world.WorldPost;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CommentsTest {
  private final FakeBrowser browser = new FakeBrowser();
  private final World world = browser.world;
  private final Campaign creator = world.addCreator("Wren");
  private final WorldPost post = world.publish(creator, "The Toll");
  private final String accountId = world.account(FakeBrowser.PATRON).id();
  private int comments;

  @Test
  void onlyTheCountComesUnaskedAndOneRequestBringsWholeThreads() {
    WorldComment question = comment("Odo", "Why?");
    world.reply(question, "Wren", "Because.", world.nowMs() + Millis.MINUTE);
    world.reply(question, null, "Ah.", world.nowMs() + Millis.HOUR);
    comment("Odo", "Rude words").delete();
    browser.settleIn();
    browser.ask(new Message.Keep(creator.id(), Message.KeepAction.START));
    browser.pass(Millis.DAY);
    assertThat(browser.takeRequests()).doesNotContain(Route.COMMENTS);
    assertThat(browser.library().posts.get(post.id()).post().commentCount()).isEqualTo(4);

    assertThat(fetch("")).isInstanceOf(Reply.Done.class);

    assertThat(browser.takeRequests()).containsExactly(Route.COMMENTS);
    assertThat(stored().threads())
        .extracting(Comment::state)
        .containsExactly(Comment.State.DELETED, Comment.State.SHOWN);
    assertThat(stored().threads().get(1).replies())
        .extracting(reply -> reply.author() + " " + reply.byCreator() + " " + reply.text())
        .containsExactly("Wren true Because.", " false Ah.");
    assertThat(stored().next()).isNull();
  }

  @Test
  void eachPageIsOneRequestAndCheckingForNewOnesLosesNoOlderPage() {
    for (int i = 0; i < 250; i++) {
      comment("Odo", "Number " + i);
    }
    browser.settleIn();

    fetch("");
    assertThat(stored().held()).isEqualTo(100);
    assertThat(stored().count()).isEqualTo(250);
    while (stored().next() != null) {
      assertThat(stored().next().held()).isFalse();
      fetch(stored().next().cursor());
    }
    assertThat(browser.takeRequests()).hasSize(3).containsOnly(Route.COMMENTS);

    comment("Odo", "Newest");
    fetch("");
    assertThat(stored().threads()).hasSize(251);
    assertThat(stored().threads().get(0).text()).isEqualTo("Newest");
    assertThat(stored().threads().get(250).text()).isEqualTo("Number 0");
    assertThat(stored().next().held()).isTrue();
  }

  @Test
  void moreNewThreadsThanAPageLeaveAGapThatIsOfferedUntilItIsClosed() {
    IntStream.range(0, 100).forEach(i -> comment("Odo", "Old"));
    browser.settleIn();
    fetch("");
    IntStream.range(0, 150).forEach(i -> comment("Odo", "New"));

    fetch("");
    assertThat(stored().next().held()).isFalse();
    fetch("");
    assertThat(stored().next().held()).isFalse();
    fetch(stored().next().cursor());

    assertThat(stored().threads()).hasSize(250);
    assertThat(stored().next().held()).isTrue();
  }

  @Test
  void aStoredPageIsNotOfferedAsOlderComments() {
    IntStream.range(0, 250).forEach(i -> comment("Odo", "Words"));
    browser.settleIn();
    fetch("");
    fetch(stored().next().cursor());

    fetch("");
    assertThat(stored().next().held()).isTrue();
    fetch(stored().next().cursor());
    assertThat(stored().next().held()).isFalse();
  }

  @Test
  void aRefusalOrAnUnknownShapeLeavesWhatIsStoredAndStopsNothing() {
    comment("Odo", "First");
    browser.settleIn();
    fetch("");
    PostComments before = stored();

    browser
        .patreon
        .faults()
        .add(Fault.answer(200, Map.of(), "{\"data\":[{\"id\":\"1\",\"words\":[]}]}").times(1));
    assertThat(((Reply.Failed) fetch("")).reason()).isEqualTo(Failure.UNREADABLE);
    world.lock(post);
    assertThat(((Reply.Failed) fetch("")).reason()).isEqualTo(Failure.NOT_FOUND);

    assertThat(stored()).isEqualTo(before);
    assertThat(browser.status().stop()).isNull();
    assertThat(browser.status().problem()).isNull();
  }

  @Test
  void theLimitsHoldAndAnotherAccountsLibraryCostsNoRequest() {
    browser.settleIn();
    assertThat(browser.ask(new Message.Comments("77", post.id(), "")))
        .isEqualTo(Reply.Failed.otherAccount());
    assertThat(browser.ask(new Message.Comments(accountId, "1/likes", "")))
        .isEqualTo(new Reply.Failed(Failure.BAD_MESSAGE));
    assertThat(browser.takeRequests()).isEmpty();

    Reply last = Reply.done();
    for (int press = 0; press < 40; press++) {
      last = fetch("");
    }

    assertThat(last).isInstanceOf(Reply.Wait.class);
    assertThat(browser.takeRequests()).hasSizeBetween(20, 30);
  }

  private WorldComment comment(String author, String body) {
    return world.comment(post, author, body, world.nowMs() + ++comments * Millis.SECOND);
  }

  private Reply fetch(String cursor) {
    return browser.ask(new Message.Comments(accountId, post.id(), cursor));
  }

  private PostComments stored() {
    return browser.library().comments.get(post.id());
  }
}
