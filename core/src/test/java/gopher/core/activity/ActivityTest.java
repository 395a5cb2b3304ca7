package gopher.core.activity;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.budgets.Budget;
import gopher.core.json.Json;
import gopher.core.limits.Need;
import gopher.core.limits.Rule;
import gopher.core.limits.Scope;
import gopher.core.time.Millis;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActivityTest {
  private final Activity activity = Activity.fromJson(Json.absent());

  private static Rule observing(int limit) {
    return new Rule(
        Scope.FEED,
        new Budget("mine", limit, Millis.HOUR, Budget.Window.SLIDING, Budget.Mode.OBSERVE));
  }

  @Test
  void aTrialCountSurvivesEnforcingButNotNewValues() {
    Rule trial = observing(2);
    activity.follow(List.of(trial));
    activity.counters().count(trial.budget(), Budget.Result.WOULD_REFUSE, 1);
    Activity stored = Activity.fromJson(activity.toJson());

    activity.follow(List.of(trial.inMode(Budget.Mode.ENFORCE)));
    stored.follow(List.of(observing(3)));

    assertThat(activity.counters().requests(trial.budget(), Budget.Result.WOULD_REFUSE)).isOne();
    assertThat(stored.counters().requests(trial.budget(), Budget.Result.WOULD_REFUSE)).isZero();
  }

  @Test
  void theLastDayHasEveryHourAndNothingOlder() {
    long nowMs = 100 * Millis.HOUR + Millis.MINUTE;
    for (int hoursAgo : List.of(24, 23, 0, 0)) {
      activity.add(nowMs - hoursAgo * Millis.HOUR, Need.MEDIA, Activity.Event.SENT, "200");
    }

    assertThat(activity.lastDay(nowMs))
        .hasSize(24)
        .filteredOn(hour -> hour.media() > 0)
        .containsExactly(
            new Activity.Hour(77 * Millis.HOUR, 0, 0, 1, 0),
            new Activity.Hour(100 * Millis.HOUR, 0, 0, 2, 0));
  }
}
