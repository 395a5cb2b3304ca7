package gopher.core.http;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import gopher.core.limits.Feedback;
import gopher.core.text.Ascii;
import gopher.core.time.Millis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every answer here is dated Friday, 5 March 2027, 14:07:09, and the local clock is a day fast. */
class ServerLimitsTest {
  private static final long SERVER_MS = 1_804_255_629_000L;

  /** {@code headers} is a list of "name: value" with "&amp;" between. */
  private static Feedback read(int status, String headers, String body) {
    Map<String, String> fields = new HashMap<>(Map.of("date", "Fri, 05 Mar 2027 14:07:09 GMT"));
    for (String header : Ascii.split(headers, "&")) {
      int colon = header.indexOf(':');
      fields.put(header.substring(0, colon), header.substring(colon + 1));
    }
    return new Answer(status, fields, body, JacksonJson.parse(body))
        .feedback(SERVER_MS + Millis.DAY, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          retry-after: 120                                | 120000
          retry-after:   007                              | 7000
          retry-after: 0                                  | 0
          retry-after: 99999999999999999999999            | 1000000000000000000
          retry-after: Fri, 05 Mar 2027 14:09:09 GMT      | 121000
          retry-after: Friday, 05-Mar-27 14:09:09 GMT     | 121000
          retry-after: Fri Mar  5 14:09:09 2027           | 121000
          retry-after: Fri Mar 05 14:09:09 2027           | 121000
          retry-after: Fri, 05 Mar 2027 14:07:60 GMT      | 52000
          retry-after: Fri, 05 Mar 2027 14:00:00 GMT      | 0
          retry-after: 30, 120, 60                        | 120000
          retry-after: 30, Fri, 05 Mar 2027 14:09:09 GMT  | 121000
          retry-after: Fri, 05 Mar 2027 14:09:09 GMT, 200 | 200000
          x-ratelimit-retry-after: 45                     | 45000
          x-ratelimit-retry-after: 1804255689             | 60000
          retry-after: 50 & x-ratelimit-retry-after: 45   | 50000
          """)
  void aWaitIsReadInEveryFormByTheServersOwnClock(String headers, long waitMs) {
    assertThat(read(429, headers, "").waitMs()).isEqualTo(waitMs);
    assertThat(read(503, headers, "").waitMs()).isEqualTo(waitMs);
    assertThat(read(200, headers, "").waitMs()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-5",
        "+5",
        "1.5",
        "1e3",
        "NaN",
        "soon",
        "5 s",
        "٥",
        ",",
        "GMT",
        "Fri, 32 Mar 2028 14:09:09 GMT"
      })
  void junkIsNoWait(String value) {
    assertThat(read(429, "retry-after:" + value, "").waitMs()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "yesterday"})
  void withNoUsableDateTheLocalClockAtTheTimeOfTheAnswerStandsIn(String date) {
    Map<String, String> headers =
        Map.of("date", date, "retry-after", "Fri, 05 Mar 2027 14:09:09 GMT");
    Feedback feedback =
        new Answer(429, headers, "", Json.absent()).feedback(SERVER_MS + 9_000, 9_000);

    assertThat(feedback).isEqualTo(new Feedback(Feedback.Kind.THROTTLED, 121_000, null, 9_000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"retry_after_seconds": 40}                                            | 40000
          {"errors": [{"retry_after_seconds": 40}, {"retry_after_seconds": 50}]} | 50000
          {"errors": [{"retry_after_seconds": "40"}]}                            | 40000
          {"retry_after_seconds": 39.2}                                          | 40000
          {"retry_after_seconds": 1e300}                                         | 1000000000000
          {"retry_after_seconds": 2}                                             | 10000
          {"retry_after_seconds": -40}                                           | 10000
          {"retry_after_seconds": "soon"}                                        | 10000
          {"retry_after_seconds": null, "errors": 7}                             | 10000
          request budget exhausted                                               | 10000
          """)
  void theLongerOfTheBodysWaitAndTheHeadersWins(String body, long waitMs) {
    assertThat(read(429, "retry-after: 10", body).waitMs()).isEqualTo(waitMs);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ratelimit-limit: 40, 40;w=60 & ratelimit-remaining: 3 & ratelimit-reset: 25  | 3 | 26000
          ratelimit-remaining: 3 & ratelimit-policy: 40;w=60                           | 3 | 61000
          ratelimit-remaining: 0 & ratelimit-reset: 0                                  | 0 | 1000
          ratelimit-remaining: 7, 3, 5 & ratelimit-reset: 10, 25                       | 3 | 26000
          ratelimit-remaining: 0                                                       | 0 | 6000
          ratelimit-remaining: 0 & ratelimit-reset: -25                                | 0 | 6000
          ratelimit-remaining: 99999999999999 & ratelimit-reset: 25           | 1000000000 | 26000
          ratelimit: limit=40, remaining=3, reset=25                                   | 3 | 26000
          ratelimit: "api";r=3;t=25 & ratelimit-policy: "api";q=40;w=60                | 3 | 26000
          ratelimit: "api";r=3 & ratelimit-policy: "api";q=40;qu="requests";w=60       | 3 | 61000
          ratelimit: "api";pk=:cj0w:;r=3;t=25;other=1                                  | 3 | 26000
          ratelimit: "day";r=90;t=9000, "api";r=3;t=25, "hour";r=9;t=900               | 3 | 26000
          ratelimit: "api";r=0;t=25, "hour";r=0;t=900, "burst";r=0;t=1                 | 0 | 901000
          ratelimit: "api";a=3;w=25;c=1                                                | 3 | 26000
          x-ratelimit-remaining: 3 & x-ratelimit-reset: 25                             | 3 | 26000
          x-rate-limit-remaining: 3 & x-rate-limit-reset: 25                           | 3 | 26000
          x-ratelimit-remaining: 3 & x-ratelimit-reset: 1804255654                     | 3 | 26000
          x-ratelimit-remaining: 3 & x-ratelimit-reset: 1804255654000                  | 3 | 26000
          x-ratelimit-remaining: 3 & x-ratelimit-reset: 1000000000                     | 3 | 1000
          x-ratelimit-remaining: 3 & x-ratelimit-reset: 1000000000000                  | 3 | 1000
          x-ratelimit-remaining: 3 & x-ratelimit-reset: 2027-03-05T14:07:34Z           | 3 | 26000
          x-ratelimit-remaining: 3 & x-ratelimit-reset: Fri, 05 Mar 2027 14:07:34 GMT  | 3 | 27000
          x-ratelimit-remaining-second: 3                                              | 3 | 2000
          x-ratelimit-remaining-minute: 3 & x-ratelimit-remaining-hour: 50             | 3 | 61000
          x-ratelimit-remaining-hour: 3 & x-ratelimit-reset-hour: 25                   | 3 | 26000
          x-ratelimit-remaining-day: 3                                                 | 3 | 86401000
          """)
  void anAnnouncedBudgetIsReadInEveryShapeOnAnyAnswer(String headers, int requests, long forMs) {
    for (int status : List.of(200, 404, 429, 500)) {
      assertThat(read(status, headers, "").allowance())
          .isEqualTo(new Feedback.Allowance(requests, forMs));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "ratelimit-limit: 40 & ratelimit-reset: 25",
        "ratelimit-remaining: -1 & ratelimit-reset: 25",
        "ratelimit-remaining: none",
        "ratelimit: limit=40, reset=25",
        "ratelimit: \"api\";r=;t=25",
        "ratelimit: \"api\";r=1.5;t=25",
        "ratelimit: ;;,=",
        "ratelimit-policy: \"api\";q=40;w=60"
      })
  void aMalformedOrMissingCountAnnouncesNothing(String headers) {
    assertThat(read(200, headers, "").allowance()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 | ''                      | {"data": []}                      | ANSWERED
          302 | ''                      | ''                                | ANSWERED
          499 | ''                      | ''                                | ANSWERED
          401 | ''                      | {"errors": [{}]}                  | SIGNED_OUT
          403 | ''                      | {"errors": [{}]}                  | ANSWERED
          403 | ''                      | <html>Forbidden</html>            | BLOCKED
          429 | ''                      | ''                                | THROTTLED
          500 | ''                      | ''                                | SERVER_ERROR
          429 | cf-mitigated: Challenge | ''                                | CHALLENGE
          503 | ''                      | <title>Just a moment...</title>   | CHALLENGE
          200 | ''                      | <script>_cf_chl_opt = {}</script> | CHALLENGE
          403 | ''                      | <h1>Attention Required!</h1>      | CHALLENGE
          403 | ''                      | <div id="captcha-bypass">         | CHALLENGE
          200 | ''                      | ["Attention Required"]            | ANSWERED
          200 | ''                      | {"title": "Attention Required     | ANSWERED
          """)
  void anAnswerIsSortedByWhatItMeansForTheLimits(
      int status, String headers, String body, Feedback.Kind kind) {
    assertThat(read(status, headers, body).kind()).isEqualTo(kind);
  }
}
