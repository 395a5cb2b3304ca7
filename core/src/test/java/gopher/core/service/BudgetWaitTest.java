package gopher.core.service;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.budgets.Budget;
import gopher.core.json.Json;
import gopher.core.limits.Rule;
import gopher.core.limits.Scope;
import gopher.core.messages.Reply;
import gopher.core.messages.WaitReason;
import gopher.core.settings.Settings;
import gopher.core.time.Millis;
import java.util.List;
import org.junit.jupiter.api.Test;

class BudgetWaitTest {
  @Test
  void workThatWaitsForABudgetIsDueOnceTheBudgetIsRemoved() {
    Settings settings = Settings.fromJson(Json.absent());
    List<Rule> yearly =
        List.of(
            new Rule(
                Scope.ALL,
                new Budget(
                    "yearly", 1, 365 * Millis.DAY, Budget.Window.SLIDING, Budget.Mode.ENFORCE)));
    Reply.Wait wait = new Reply.Wait(WaitReason.BUDGET, 366 * Millis.DAY);
    Schedule before = new Schedule();
    before.started = true;
    before.follow(yearly, Millis.DAY);
    before.afterCheck(wait, settings, Millis.DAY, 0);
    before.afterBackground(wait, Millis.DAY);
    Schedule schedule = Schedule.fromJson(before.toJson());

    schedule.follow(yearly, 2 * Millis.DAY);
    assertThat(schedule.nextWakeMs(settings, 2 * Millis.DAY)).isEqualTo(wait.untilMs());

    schedule.follow(List.of(), 2 * Millis.DAY);
    assertThat(schedule.nextCheckMs(settings, 2 * Millis.DAY)).isEqualTo(2 * Millis.DAY);
    assertThat(schedule.resumeMs).isEqualTo(2 * Millis.DAY);
  }
}
