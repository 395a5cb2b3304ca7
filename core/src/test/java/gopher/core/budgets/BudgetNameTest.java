package gopher.core.budgets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetNameTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a",
        "z",
        "0",
        "9",
        "code-search",
        "per_hour",
        "a234567890123456789012345678901234567890"
      })
  void acceptsWhatIsSafeInALabel(String name) {
    assertThat(BudgetName.isValid(name)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Feed",
        "a b",
        "a.b",
        "a\"",
        "a\n",
        "`",
        "{",
        "/",
        ":",
        "é",
        "a2345678901234567890123456789012345678901"
      })
  void refusesEverythingElse(String name) {
    assertThat(BudgetName.isValid(name)).isFalse();
  }
}
