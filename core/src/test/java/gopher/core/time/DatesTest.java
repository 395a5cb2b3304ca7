package gopher.core.time;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.fakes.FakeClock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
  private static final long NOW_MS = FakeClock.START_WALL_MS;

  @Test
  void everyFormAgreesWithTheJdk() {
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      long epochMs = random.nextLong(10_000_000_000L) * 1_000;
      OffsetDateTime time = Instant.ofEpochMilli(epochMs).atOffset(ZoneOffset.UTC);
      String iso = format(time, "yyyy-MM-dd'T'HH:mm:ss");

      assertThat(Dates.formatIso(epochMs)).isEqualTo(iso);
      assertThat(Dates.parseIso(iso)).hasValue(epochMs);
      for (String form :
          List.of(
              "EEE, dd MMM yyyy HH:mm:ss 'GMT'",
              "EEEE, dd-MMM-yy HH:mm:ss 'GMT'",
              "EEE MMM ppd HH:mm:ss yyyy")) {
        assertThat(Dates.parseHttp(format(time, form), epochMs)).hasValue(epochMs);
      }
    }
  }

  private static String format(OffsetDateTime time, String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US).format(time);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-01-01T00:00:00Z",
        "2027-01-01T00:00:00.000+00:00",
        "2027-01-01T05:30:00+05:30",
        "2026-12-31T16:00:00.25-0800",
        "2026-12-31T23:59:60Z"
      })
  void aZoneIsAppliedAndAFractionDropped(String text) {
    assertThat(Dates.parseIso(text)).hasValue(NOW_MS);
  }

  @ParameterizedTest
  @CsvSource({"76, 2076", "78, 1978", "27, 2027"})
  void aTwoDigitYearIsAtMostFiftyYearsAhead(String digits, String year) {
    long parsedMs =
        Dates.parseHttp("Friday, 05-Mar-" + digits + " 14:07:09 GMT", NOW_MS).getAsLong();

    assertThat(Dates.formatIso(parsedMs)).startsWith(year);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-5",
        "1.5",
        "2027-03-05",
        "2027-13-05T14:07:09Z",
        "2027-03-05T24:07:09Z",
        "2027-03-05T14:07:09+ab",
        "Fri, 05 Mar 2027 14:07:09 CET",
        "Fri, 05 Mar 2027 14:07:09",
        "Fri, 05 mar 2027 14:07:09 GMT",
        "Fri, 00 Mar 2027 14:07:09 GMT",
        "Fri, 05 Mar 2027 14:60:09 GMT",
        "Fri, 05 Mar 2027 14:07:61 GMT",
        "Fri, 05 Mar 2027 4:07:09 GMT",
        "Fri, 05 Mar 20270 14:07:09 GMT"
      })
  void junkIsNoDate(String text) {
    assertThat(Dates.parseHttp(text, NOW_MS)).isEmpty();
    assertThat(Dates.parseIso(text)).isEmpty();
  }
}
