package gopher.core.reading;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.messages.Failure;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefreshesTest implements Refreshes.Surroundings {
  private static final Reply.Wait WAIT = new Reply.Wait(WaitReason.BACKOFF, 20_000);

  private final List<Message> sent = new ArrayList<>();
  private final List<Long> delaysMs = new ArrayList<>();
  private final Refreshes refreshes = new Refreshes(this, state -> {});
  private Async<Reply> answer = new Async<>();
  private Async<Unit> delay = new Async<>();

  @Override
  public Async<Reply> ask(Message message) {
    sent.add(message);
    answer = new Async<>();
    return answer;
  }

  @Override
  public Async<Unit> after(long delayMs) {
    delaysMs.add(delayMs);
    delay = new Async<>();
    return delay;
  }

  @Override
  public long nowMs() {
    return 0;
  }

  @Test
  void anAutomaticAttemptNeverCountsDown() {
    refreshes.panelOpened();
    answer.complete(WAIT);
    assertThat(sent).containsExactly(new Message.Refresh(Message.FEED, true));
    assertThat(refreshes.state()).isEqualTo(Refreshes.Phase.IDLE);
    assertThat(delaysMs).isEmpty();
  }

  @Test
  void aClickThatComesFirstStandsInForTheAutomaticAttempt() {
    refreshes.click(Message.FEED);
    refreshes.panelOpened();
    assertThat(sent).containsExactly(new Message.Refresh(Message.FEED, false));
  }

  @Test
  void beingPausedIsNoFailure() {
    refreshes.panelOpened();
    answer.complete(new Reply.Failed(Failure.PAUSED));
    assertThat(refreshes.state()).isEqualTo(Refreshes.Phase.IDLE);
  }

  @Test
  void clicksDuringAWaitAreSentOnceAfterIt() {
    refreshes.click(Message.FEED);
    answer.complete(WAIT);
    refreshes.click(Message.FEED);
    assertThat(refreshes.state()).isEqualTo(new Refreshes.Queued(WAIT));
    assertThat(delaysMs).containsExactly(20_000 + Refreshes.MARGIN_MS);

    delay.complete(Unit.UNIT);
    answer.complete(new Reply.Done(Json.object().put("newPosts", 2)));
    assertThat(sent).hasSize(2).containsOnly(new Message.Refresh(Message.FEED, false));
    assertThat(refreshes.state()).isEqualTo(new Refreshes.Checked(2));
  }

  @Test
  void aQueuedCheckOfACreatorKeepsItsAccount() {
    refreshes.click("campaign:7", "1");
    answer.complete(WAIT);
    refreshes.click("campaign:7", "1");
    delay.complete(Unit.UNIT);
    assertThat(sent).hasSize(2).containsOnly(new Message.Refresh("campaign:7", false, "1"));

    answer.complete(Reply.Failed.otherAccount());
    assertThat(refreshes.state()).isEqualTo(Refreshes.Phase.OTHER_ACCOUNT);
    refreshes.retry();
    assertThat(sent).last().isEqualTo(new Message.Refresh(Message.FEED, false));
  }

  @Test
  void aSecondWaitIsLeftToTheUser() {
    refreshes.click(Message.FEED);
    answer.complete(WAIT);
    delay.complete(Unit.UNIT);
    answer.complete(WAIT);
    assertThat(refreshes.state()).isEqualTo(new Refreshes.Deferred(WAIT));
    assertThat(delaysMs).hasSize(1);
  }

  @Test
  void cancelDropsTheQueuedClick() {
    refreshes.click(Message.FEED);
    answer.complete(WAIT);
    refreshes.cancel();
    delay.complete(Unit.UNIT);
    assertThat(sent).hasSize(1);
  }

  @Test
  void aWorkerThatKeepsDyingIsAskedThreeTimes() {
    refreshes.click(Message.FEED);
    for (int i = 0; i < 10; i++) {
      answer.fail(new IllegalStateException("The message channel closed"));
      delay.complete(Unit.UNIT);
    }
    assertThat(sent).hasSize(3);
    assertThat(refreshes.state()).isInstanceOf(Refreshes.Failed.class);
  }

  @Test
  void theLateAnswerToAnAutomaticAttemptDoesNotUndoAClick() {
    refreshes.panelOpened();
    Async<Reply> late = answer;
    refreshes.click(Message.FEED);
    answer.complete(WAIT);
    late.complete(WAIT);
    assertThat(refreshes.state()).isEqualTo(new Refreshes.Queued(WAIT));
  }
}
