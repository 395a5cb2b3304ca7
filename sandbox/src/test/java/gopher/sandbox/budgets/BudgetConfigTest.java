package gopher.sandbox.budgets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetConfigTest {
  private static final String FEED = "[codefloe.ratelimit.feed]\n";

  @Test
  void hasTheDocumentedDefaults() {
    assertThat(BudgetConfig.parse(FEED).policy("feed")).isEmpty();
    assertThat(BudgetConfig.parse(FEED + "ENABLED = true").summary())
        .containsExactly(
            "Budget:   feed: 60 for an account and no limit for an address in 60 s",
            "Counters: this process's memory",
            "Proxies:  at most 1 of [127.0.0.0/8, ::1/128]",
            "Metrics:  off");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FEED + "ENABLED = true\nWINDOW_SECONDS = 600\nEXEMPT_ACCOUNTS = ci,bot",
        "\uFEFF[codefloe.ratelimit.feed]\r\nENABLED=true\r\nWINDOW_SECONDS=600\r\nEXEMPT_ACCOUNTS=ci,bot\r\n",
        "  [ Codefloe.RateLimit.Feed ]\n\tenabled = TRUE \n  Window_Seconds:600\nexempt_accounts = CI , Bot,",
        "[codefloe.ratelimit.feed] ; main\nENABLED = on # why\nWINDOW_SECONDS = 600;ten minutes\n# no\nEXEMPT_ACCOUNTS = ci, bot ; ours",
        FEED
            + "ENABLED = \"yes\"\nWINDOW_SECONDS = '600'\nEXEMPT_ACCOUNTS = \"ci, bot\"\nOBSERVE_ONLY = ; later",
        FEED + "ENABLED\u00a0=\u00a0true\nWINDOW_SECONDS = 600\nEXEMPT_ACCOUNTS = ci,\u00a0bot",
        "APP_NAME = x\n"
            + FEED
            + "ENABLED = 0\nEXEMPT_ACCOUNTS = ci,bot\n[server]\nROOT = ${x}\n"
            + FEED
            + "ENABLED = 1\nWINDOW_SECONDS = 600"
      })
  void readsAFileAsPeopleWriteIt(String text) {
    assertThat(BudgetConfig.parse(text).summary().get(0))
        .isEqualTo(
            "Budget:   feed: 60 for an account and no limit for an address in 600 s; exempt: bot, ci");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ENABLED = maybe                 | [codefloe.ratelimit.feed] ENABLED must be true or false, not "maybe".
      OBSERVE_ONLY = 2                | OBSERVE_ONLY must be true or false
      AUTHENTICATED_REQUESTS = 0      | AUTHENTICATED_REQUESTS must be a whole number from 1 to
      ANONYMOUS_REQUESTS = -1         | ANONYMOUS_REQUESTS must be a whole number from 0 to
      WINDOW_SECONDS = 0              | WINDOW_SECONDS must be a whole number from 1 to 31536000
      WINDOW_SECONDS = 31536001       | not "31536001"
      WINDOW_SECONDS = 10m            | not "10m"
      WINDOW_SECOND = 5               | has no key named WINDOW_SECOND. Its keys are ENABLED,
      ENABLED true                    | has no key named ENABLED TRUE
      EXEMPT_ACCOUNTS = ci bot        | a list with commas
      [codefloe.ratelimit.My Feed]    | [codefloe.ratelimit.My Feed] has an invalid name
      [codefloe.ratelimit.]           | has an invalid name
      [codefloe.ratelimit]            | has an invalid name
      [codefloe.ratelimit.posts       | is not a section header
      [metrics]/ENABLED = sure        | [metrics] ENABLED must be
      [cache]/ADAPTER = disk          | memory, twoqueue, redis or memcache
      [cache]/ADAPTER = redis         | [cache] HOST must be like
      [security]/REVERSE_PROXY_TRUSTED_PROXIES = proxy.internal | not "proxy.internal"
      """)
  void namesEachMistakeEvenInABudgetThatIsOff(String lines, String error) {
    assertThatThrownBy(() -> BudgetConfig.parse(FEED + lines.replace('/', '\n')))
        .hasMessageContaining(error);
  }

  private static RedisAddress redis(String host) {
    Section cache = new Section("cache");
    cache.put("HOST", host);
    return RedisAddress.of(cache);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      redis://127.0.0.1:7000/2?pool_size=100&idle_timeout=180s | 7000 | 2 |     |
      redis://127.0.0.1                                        | 6379 | 0 |     |
      redis://:s%40cret@127.0.0.1/                             | 6379 | 0 |     | s@cret
      redis://ada:secret@127.0.0.1:7000                        | 7000 | 0 | ada | secret
      redis://127.0.0.1?db=3&password=secret                   | 6379 | 3 |     | secret
      127.0.0.1:7000                                           | 7000 | 0 |     |
      network=tcp,addr=:7000,password=secret,db=4,pool_size=9  | 7000 | 4 |     | secret
      """)
  void readsEachFormOfRedisAddress(
      String host, int port, int database, String user, String password) {
    assertThat(redis(host))
        .isEqualTo(new RedisAddress("127.0.0.1", port, database, user, password));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "redis+cluster://:secret@127.0.0.1",
        "redis://:secret@127.0.0.1/zero",
        "redis://127.0.0.1:99999",
        "network=unix,addr=socket,password=secret"
      })
  void refusesOtherAddressesWithoutShowingThePassword(String host) {
    assertThatThrownBy(() -> redis(host))
        .hasMessageContaining("HOST must be like")
        .hasMessageNotContaining("secret");
  }
}
