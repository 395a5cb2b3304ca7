package gopher.core.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gopher.core.budgets.Budget;
import gopher.core.limits.Rule;
import gopher.core.limits.Scope;
import gopher.core.posts.Post;
import gopher.core.posts.PostKind;
import gopher.core.posts.StoredPost;
import gopher.core.posts.StoredPost.Holding;
import gopher.core.settings.Settings;
import gopher.core.time.Millis;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MergeTest {
  private static final long PUBLISHED_MS = 100;

  @Test
  void aBodyIsNeverReplacedWithLessAndNoMarkIsLost() {
    StoredPost body = post("Toll", Holding.BODY).withStarred(true);
    StoredPost teaser = post("Toll", Holding.TEASER).withRead(true);
    for (StoredPost merged : List.of(Merge.post(body, teaser, 0), Merge.post(teaser, body, 0))) {
      assertThat(merged.holding()).isEqualTo(Holding.BODY);
      assertThat(merged.post().words()).isEqualTo(900);
      assertThat(merged.read() && merged.starred()).isTrue();
    }
    assertThat(Merge.takesContent(body, teaser)).isFalse();
    assertThat(Merge.takesContent(body, body)).isFalse();
    assertThat(Merge.takesContent(teaser, body)).isTrue();
  }

  @Test
  void theLibrarysOwnDetailsStay() {
    Post merged = Merge.post(post("Renamed", Holding.TEASER), post("Toll", Holding.BODY), 0).post();
    assertThat(merged.title()).isEqualTo("Renamed");
    assertThat(merged.canView()).isFalse();
  }

  @Test
  void aPostThatOnlyStartedAsReadTakesTheBackupsUnread() {
    StoredPost unread = post("Toll", Holding.BODY);
    assertThat(Merge.post(unread.withRead(true), unread, PUBLISHED_MS + 1).read()).isFalse();
    assertThat(Merge.post(unread.withRead(true), unread, PUBLISHED_MS).read()).isTrue();
  }

  @Test
  void restoredSettingsLiftNoPauseAndLoosenNoBudget() {
    Settings own = new Settings(60, true, false, List.of(budget("mine", 5)));
    Settings restored =
        new Settings(30, false, false, List.of(budget("mine", 500), budget("other", 9)));
    assertThat(Merge.settings(own, restored))
        .isEqualTo(new Settings(30, true, false, List.of(budget("mine", 5), budget("other", 9))));
  }

  @Test
  void tooManyBudgetsTogetherAreRefused() {
    Settings full =
        new Settings(
            60, false, false, IntStream.range(0, 10).mapToObj(n -> budget("own" + n, 5)).toList());
    assertThatThrownBy(
            () -> Merge.settings(full, new Settings(60, false, false, List.of(budget("extra", 5)))))
        .hasMessage("budget-count extra 10");
  }

  static Rule budget(String name, int limit) {
    return new Rule(
        Scope.ALL,
        new Budget(name, limit, Millis.HOUR, Budget.Window.SLIDING, Budget.Mode.ENFORCE));
  }

  static StoredPost post(String title, Holding holding) {
    boolean open = holding == Holding.BODY;
    return new StoredPost(
        new Post(
            "1",
            "7",
            title,
            PUBLISHED_MS,
            PostKind.TEXT,
            "",
            open,
            List.of(),
            "",
            open ? 900 : 0,
            0,
            0),
        holding,
        false,
        false);
  }
}
