package gopher.core.async;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoopTest {
  private final List<Object> outcomes = new ArrayList<>();

  @Test
  void aHundredThousandStepsThatNeverWaitFitOnTheStack() {
    int[] steps = {0};
    Loop.whileTrue(() -> Async.of(++steps[0] < 100_000)).listen(outcomes::add, outcomes::add);
    assertThat(steps[0]).isEqualTo(100_000);
    assertThat(outcomes).containsExactly(Unit.UNIT);
  }

  @Test
  void waitsForEachItemAndStopsAtAFailure() {
    List<Async<Unit>> started = new ArrayList<>();
    Loop.each(
            List.of(1, 2, 3),
            item -> {
              started.add(new Async<>());
              return started.get(item - 1);
            })
        .listen(outcomes::add, outcomes::add);
    assertThat(started).hasSize(1);

    RuntimeException failure = new IllegalStateException();
    started.get(0).complete(Unit.UNIT);
    started.get(1).fail(failure);
    assertThat(started).hasSize(2);
    assertThat(outcomes).containsExactly(failure);
  }
}
