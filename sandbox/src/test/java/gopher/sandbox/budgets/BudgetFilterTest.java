package gopher.sandbox.budgets;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.budgets.Usage;
import gopher.sandbox.http.WebRequest;
import gopher.sandbox.http.WebResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetFilterTest {
  private static final WebRequest REQUEST = WebRequest.get("/archive");
  private static final String OBSERVE = "OBSERVE_ONLY = true\n";

  private long nowMs = 6_000_000;
  private int worked;

  private BudgetFilter filter(String more) {
    return new BudgetFilter(
        BudgetConfig.parse(
            "[metrics]\nENABLED = true\n[codefloe.ratelimit.archive]\nENABLED = true\nAUTHENTICATED_REQUESTS = 2\nWINDOW_SECONDS = 600\n"
                + more),
        () -> nowMs);
  }

  private WebResponse send(BudgetFilter filter, String account, WebRequest request) {
    return filter.filter(
        "archive",
        Optional.ofNullable(account),
        request,
        admitted -> {
          worked++;
          return WebResponse.empty(admitted.method().equals("GET") ? 200 : 405);
        });
  }

  private List<Integer> statuses(BudgetFilter filter, String... accounts) {
    return Arrays.stream(accounts).map(account -> send(filter, account, REQUEST).status()).toList();
  }

  @Test
  void refusesBeforeTheWorkUntilTheWindowEnds() {
    BudgetFilter filter = filter("");
    nowMs = 6_400_500;
    assertThat(send(filter, "ada", REQUEST).headers()).isEmpty();
    assertThat(statuses(filter, "ada", "bob")).containsExactly(200, 200);
    WebResponse refusal = send(filter, "ada", REQUEST.from("127.0.0.2"));
    assertThat(refusal.status()).isEqualTo(429);
    assertThat(refusal.bodyText()).isEqualTo("request budget exhausted");
    assertThat(refusal.headers())
        .containsAllEntriesOf(
            Map.of(
                "Retry-After",
                "200",
                "RateLimit-Limit",
                "2",
                "RateLimit-Remaining",
                "0",
                "RateLimit-Reset",
                "200"));
    assertThat(worked).isEqualTo(3);
    nowMs = 6_599_999;
    assertThat(send(filter, "ada", REQUEST).header("Retry-After")).isEqualTo("1");
    nowMs = 6_600_000;
    assertThat(statuses(filter, "ada", "ada", "ada")).containsExactly(200, 200, 429);
  }

  @Test
  void announcesOnAdmittedAnswersWhenAskedTo() {
    assertThat(send(filter("ANNOUNCE = true"), "ada", REQUEST).headers())
        .isEqualTo(
            Map.of("RateLimit-Limit", "2", "RateLimit-Remaining", "1", "RateLimit-Reset", "600"));
  }

  @Test
  void neitherLimitsNorCountsTheExempt() {
    BudgetFilter filter = filter("EXEMPT_ACCOUNTS = CI");
    assertThat(statuses(filter, "ci", "ci", "ci", "admin", "admin", "admin", null, null, null))
        .containsOnly(200);
    assertThat(
            filter
                .filter("other", Optional.of("ada"), REQUEST, request -> WebResponse.empty(204))
                .status())
        .isEqualTo(204);
    assertThat(filter.metrics().bodyText()).doesNotContain("policy=");
  }

  @Test
  void countsAnonymousRequestsByAddress() {
    BudgetFilter filter = filter("ANONYMOUS_REQUESTS = 1");
    assertThat(statuses(filter, null, null, "127.0.0.1")).containsExactly(200, 429, 200);
    assertThat(send(filter, null, REQUEST.from("127.0.0.2")).status()).isEqualTo(200);
    assertThat(send(filter, null, REQUEST.withHeader("X-Forwarded-For", "192.0.2.1")).status())
        .isEqualTo(200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 | 127.0.0.0/8            | X-Forwarded-For | 192.0.2.1, 192.0.2.2    | 192.0.2.2
      1 | 127.0.0.1              | X-Real-IP       | 2001:DB8:0::1           | 2001:db8::1
      0 | *                      | X-Forwarded-For | 192.0.2.1               | 127.0.0.1
      1 | 198.51.100.0/24        | X-Forwarded-For | 192.0.2.1               | 127.0.0.1
      2 | 127.0.0.1              | X-Forwarded-For | 192.0.2.1, 192.0.2.2    | 192.0.2.2
      2 | 127.0.0.1,192.0.2.9/24 | X-Forwarded-For | 192.0.2.1, 192.0.2.2    | 192.0.2.1
      5 | *                      | X-Forwarded-For | 192.0.2.1               | 192.0.2.1
      2 | *                      | X-Forwarded-For | 192.0.2.1, unknown      | 127.0.0.1
      """)
  void believesOnlyTrustedProxies(
      int limit, String trusted, String header, String value, String client) {
    BudgetConfig config =
        BudgetConfig.parse(
            "[security]\nREVERSE_PROXY_LIMIT = "
                + limit
                + "\nREVERSE_PROXY_TRUSTED_PROXIES = "
                + trusted);
    assertThat(config.proxies().clientOf(REQUEST.withHeader(header, value))).isEqualTo(client);
  }

  @Test
  void observingCountsExactlyTheRequestsThatEnforcingRefuses() {
    BudgetFilter enforcing = filter("");
    BudgetFilter observing = filter(OBSERVE);
    Random random = new Random(6);
    int refused = 0;
    for (int i = 0; i < 500; i++) {
      nowMs += random.nextInt(120_000);
      String account = "account" + random.nextInt(3);
      refused += send(enforcing, account, REQUEST).status() == 429 ? 1 : 0;
      assertThat(send(observing, account, REQUEST).status()).isEqualTo(200);
      assertThat(
              metric(
                  observing,
                  "requests_total{policy=\"archive\",mode=\"observe\",result=\"would_refuse\"}"))
          .isEqualTo(refused);
    }
    assertThat(metric(enforcing, "refusals_total{policy=\"archive\"}"))
        .isEqualTo(refused)
        .isBetween(100, 400);
    assertThat(metric(observing, "refusals_total{policy=\"archive\"}")).isZero();
  }

  @Test
  void refundsARequestWhoseWorkNeverStarted() {
    BudgetFilter filter = filter("ANNOUNCE = true");
    assertThat(send(filter, "ada", WebRequest.post("/archive", "")).header("RateLimit-Remaining"))
        .isEqualTo("2");
    assertThat(statuses(filter, "ada", "ada", "ada")).containsExactly(200, 200, 429);
    assertThat(metric(filter, "refunded_units_total{policy=\"archive\",mode=\"enforce\"}"))
        .isEqualTo(1);
  }

  @Test
  void memcacheFailsEnforcingBudgetsAndPassesObservingOnes() {
    BudgetFilter enforcing = filter("[cache]\nADAPTER = memcache");
    assertThat(statuses(enforcing, "ada", "admin")).containsExactly(503, 200);
    assertThat(send(enforcing, "ada", REQUEST).bodyText()).isEqualTo("request budget unavailable");
    assertThat(
            metric(
                enforcing, "requests_total{policy=\"archive\",mode=\"enforce\",result=\"error\"}"))
        .isEqualTo(2);
    assertThat(statuses(filter(OBSERVE + "[cache]\nADAPTER = memcache"), "ada"))
        .containsExactly(200);
  }

  @Test
  void metricsAreOffByDefault() {
    assertThat(new BudgetFilter(BudgetConfig.NONE, () -> nowMs).metrics().status()).isEqualTo(404);
  }

  @Test
  void aFullMemoryForgetsTheCounterThatWasUsedLongestAgo() {
    MemoryStore store = new MemoryStore(2);
    assertThat(
            Stream.of("a", "b", "a", "c", "a", "b")
                .map(
                    key ->
                        !store.getAndUpdate(key, 1, usage -> usage.plus(0, 1)).equals(Usage.NONE)))
        .containsExactly(false, false, true, false, true, false);
  }

  private static int metric(BudgetFilter filter, String series) {
    String name = "codefloe_ratelimit_" + series + " ";
    return filter
        .metrics()
        .bodyText()
        .lines()
        .filter(line -> line.startsWith(name))
        .mapToInt(line -> Integer.parseInt(line.substring(name.length())))
        .sum();
  }
}
