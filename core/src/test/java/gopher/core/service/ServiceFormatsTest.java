package gopher.core.service;

import static gopher.core.json.Formats.readWhole;
import static gopher.core.json.Formats.stored;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.settings.Accounts;
import gopher.core.settings.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServiceFormatsTest {
  private static final String SCHEDULE =
      """
      {'version': 1, 'started': true, 'resumeMs': 1798761600001, 'checkedMs': 1798761600002,
       'retryMs': 1798761600003, 'quietChecks': 4, 'luck': 0.25,
       'budgets': [{'scope': 'all', 'name': 'mine', 'limit': 5, 'windowSeconds': 60,
                    'window': 'sliding', 'mode': 'enforce'}],
       'problem': {'status': 'failed', 'reason': 'no-runner', 'details': 'GET /api/stream'}}
      """;

  @Test
  void theScheduleReadsBackWhole() {
    readWhole(SCHEDULE, Schedule::fromJson, Schedule::toJson);
  }

  @Test
  void aScheduleOfANewerVersionPlansNothing() {
    assertThat(Schedule.fromJson(stored(SCHEDULE.replace("'version': 1", "'version': 2"))).started)
        .isFalse();
  }

  @Test
  void accountsReadBackWhole() {
    readWhole(
        "{'version': 1, 'currentId': '2', 'names': {'1': 'Ada', '2': 'Bo'}}",
        Accounts::fromJson,
        Accounts::toJson);
  }

  @Test
  void settingsReadBackWhole() {
    readWhole(
        """
        {'version': 1, 'checkMinutes': 180, 'paused': true, 'notifications': true,
         'budgets': [{'scope': 'feed', 'name': 'mine', 'limit': 5, 'windowSeconds': 60,
                      'window': 'fixed', 'mode': 'observe'}]}
        """,
        Settings::fromJson,
        Settings::toJson);
  }

  @Test
  void theStorageKeysStay() {
    assertThat(List.of(Schedule.KEY, Accounts.KEY, Settings.KEY))
        .containsExactly("schedule", "accounts", "settings");
  }
}
