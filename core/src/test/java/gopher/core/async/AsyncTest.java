package gopher.core.async;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.fakes.FakeClock;
import gopher.core.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AsyncTest {
  private final RuntimeException broken = new IllegalStateException("broken");
  private final FakeClock clock = new FakeClock();
  private final List<Object> heard = new ArrayList<>();

  private void hear(Async<?> work) {
    work.listen(heard::add, heard::add);
  }

  @Test
  void theFirstResultWins() {
    Async<String> work = new Async<>();
    hear(work);
    work.complete("first");
    work.fail(broken);
    work.complete("second");
    hear(work);

    assertThat(heard).containsExactly("first", "first");
  }

  @Test
  void anExceptionInAStepSkipsLaterStepsButNotCleanUp() {
    hear(
        Async.done()
            .accept(
                unit -> {
                  throw broken;
                })
            .accept(unit -> heard.add("skipped"))
            .always(() -> heard.add("cleaned")));

    assertThat(heard).containsExactly("cleaned", broken);
  }

  @Test
  void allKeepsTheOrderOfItsPartsAndFailsWithAny() {
    Async<String> slow = new Async<>();
    hear(Async.all(List.of(slow, Async.of("b"))));
    slow.complete("a");
    hear(Async.all(List.of(slow, Async.failed(broken))));

    assertThat(heard).containsExactly(List.of("a", "b"), broken);
  }

  @Test
  void workThatMissesItsDeadlineIsOverdue() {
    hear(clock.within(500, new Async<>()));
    clock.advance(499);
    assertThat(heard).isEmpty();

    clock.advance(1);
    assertThat(heard).singleElement().isInstanceOf(Clock.Overdue.class);
  }

  @Test
  void aQueueRunsInOrderPastAFailureAndALongBacklogDoesNotOverflowTheStack() {
    SerialQueue queue = new SerialQueue();
    Async<Unit> first = new Async<>();
    queue.run(() -> first);
    List<Integer> numbers = IntStream.range(0, 20_000).boxed().toList();
    numbers.forEach(number -> queue.run(() -> Async.of(heard.add(number))));
    assertThat(heard).isEmpty();

    first.fail(broken);
    assertThat(heard).isEqualTo(numbers);
  }
}
