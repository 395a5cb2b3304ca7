package gopher.sync;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.messages.Failure;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.core.settings.Settings;
import gopher.core.time.Millis;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * A starting worker works out its status before it is asked. That must never be given out stale.
 */
class WakingTest {
  private static final Settings PAUSED = new Settings(60, true, false, List.of());

  private final FakeBrowser browser = new FakeBrowser();

  @BeforeEach
  void stopAWorkerThatIsInUse() {
    browser.world.addCreators(1, 5, 200);
    browser.settleIn();
    browser.reads.clear();
    browser.killWorker();
  }

  @Test
  void theStatusThatWakesTheWorkerNeedsNoFurtherRead() {
    List<String> readAtStart = List.copyOf(browser.reads);

    assertThat(browser.status().nextCheckMs()).isNotNull();
    assertThat(browser.reads).isEqualTo(readAtStart);
  }

  @Test
  void aStatusIsAnsweredEvenIfStorageNeverIs() {
    browser.local.readsHang = true;
    browser.killWorker();

    assertThat(browser.ask(Message.Signal.STATUS)).isEqualTo(new Reply.Failed(Failure.UNAVAILABLE));
  }

  @Test
  void aSecondStatusIsWorkedOutAfresh() {
    browser.status();
    browser.local.values.put(Settings.KEY, PAUSED.toJson());

    assertThat(browser.status().nextCheckMs()).isNull();
  }

  @Test
  void soIsOneThatFollowsAnotherMessage() {
    browser.pass(20);
    browser.local.values.put(Settings.KEY, PAUSED.toJson());
    browser.post(Message.Signal.CHANGED.toJson());

    assertThat(browser.status().nextCheckMs()).isNull();
  }

  @Test
  void soIsOneThatComesLongAfterTheStart() {
    browser.pass(Millis.SECOND);
    browser.local.values.put(Settings.KEY, PAUSED.toJson());

    assertThat(browser.status().nextCheckMs()).isNull();
  }
}
