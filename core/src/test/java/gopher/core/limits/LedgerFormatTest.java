package gopher.core.limits;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.budgets.Budget;
import gopher.core.budgets.Usage;
import gopher.core.fakes.FakeClock;
import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import gopher.core.messages.Failure;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stored ledger. If this fails, installed copies could not read their ledgers. */
class LedgerFormatTest {
  /** Version 1 as Chrome hands it back, with the keys sorted. */
  private static final String STORED =
      """
      {"checksum": 1477113178, "state": {
        "allowance": -6, "allowanceUntilMs": 600,
        "backoff": {"failures": 2, "untilMs": 800},
        "claims": {"feed": 626000},
        "gapUntilMs": 950,
        "lastPermitId": 4,
        "lease": {
          "at": {"steadyMs": 1000, "wallMs": 1798761600000},
          "key": " /api/stream", "kind": "feed", "purpose": "auto-check",
          "rules": [{"limit": 5, "mode": "observe", "name": "mine", "scope": "posts",
                     "window": "fixed", "windowSeconds": 60}],
          "subject": "feed", "tabId": 7, "ticket": "t2"},
        "mediaBackoff": {"failures": 1, "untilMs": 700},
        "permits": [{"at": {"steadyMs": 1000, "wallMs": 1798761600000},
                     "deadlineMs": 11000, "id": 4, "rules": []}],
        "revision": 9,
        "settledTicket": "t1",
        "stop": "signed-out",
        "throttlesInARow": 3,
        "usage": {"all-5m": [100, 30, 1000, 1]},
        "writtenAt": {"steadyMs": 1000, "wallMs": 1798761600000}
      }, "version": 1}
      """;

  private static LedgerFormat.Snapshot withEveryField() {
    LedgerFormat.Snapshot snapshot = withEveryFieldOfVersion1();
    Ledger ledger = snapshot.ledger();
    ledger.tabless = Tabless.REFUSED;
    ledger.mediaThrottlesInARow = 2;
    ledger.noteSettled(8, "t0");
    ledger.permits.add(new Ledger.Permit(3, Purpose.KEEP, ledger.lease.charge(), 12_000));
    return snapshot;
  }

  private static LedgerFormat.Snapshot withEveryFieldOfVersion1() {
    Rule rule =
        new Rule(
            Scope.POSTS, new Budget("mine", 5, 60_000, Budget.Window.FIXED, Budget.Mode.OBSERVE));
    Moment at = new Moment(1_000, FakeClock.START_WALL_MS);
    Ledger ledger = new Ledger();
    ledger.usage.put("all-5m", Usage.NONE.plus(100, 30).plus(1_000, 1));
    ledger.claims.put("feed", 626_000L);
    ledger.permits.add(new Ledger.Permit(4, Purpose.MEDIA, new Charge(at, List.of()), 11_000));
    ledger.gapUntilMs = 950;
    ledger.backoff = new Backoff(800, 2, true);
    ledger.mediaBackoff = new Backoff(700, 1, false);
    ledger.throttlesInARow = 3;
    ledger.allowance = -6;
    ledger.allowanceUntilMs = 600;
    ledger.stop = Failure.SIGNED_OUT;
    ledger.lease = new Lease("t2", 7, " /api/stream", Timeline.AUTO, new Charge(at, List.of(rule)));
    ledger.noteSettled(0, "t1");
    ledger.lastPermitId = 4;
    return new LedgerFormat.Snapshot(9, at, ledger);
  }

  @Test
  void everyFieldIsWritten() {
    Json written = JacksonJson.parse(JacksonJson.write(LedgerFormat.write(withEveryField())));

    assertThat(written.get("version").asInt()).isEqualTo(3);
    assertThat(LedgerFormat.revisionOf(written)).isEqualTo(9);
    assertThat(LedgerFormat.read(written)).usingRecursiveComparison().isEqualTo(withEveryField());
  }

  @ParameterizedTest
  @CsvSource({"146000, false", "146001, true"})
  void aPauseOfVersion1WasAskedForIfGopherWouldNotHaveChosenOneSoLong(
      String untilMs, boolean asked) {
    String paused =
        STORED
            .replace(": 800", ": " + untilMs)
            .replace(": 700", ": " + untilMs)
            .replace("Row\": 3", "Row\": 0");

    Ledger ledger = LedgerFormat.read(JacksonJson.parse(paused)).ledger();

    assertThat(List.of(ledger.backoff.asked(), ledger.mediaBackoff.asked())).containsOnly(asked);
  }

  @Test
  void everyFieldIsReadWhateverTheOrderOfTheKeys() {
    assertThat(LedgerFormat.revisionOf(JacksonJson.parse(STORED))).isEqualTo(9);
    assertThat(LedgerFormat.read(JacksonJson.parse(STORED)))
        .usingRecursiveComparison()
        .isEqualTo(withEveryFieldOfVersion1());
  }

  @Test
  void mediaThatVersion1SpentCountsInBothWindowsAsTheOpenPosts() {
    Ledger ledger =
        LedgerFormat.read(JacksonJson.parse(STORED.replace("all-5m", "media"))).ledger();
    Moment now = new Moment(2_000, FakeClock.START_WALL_MS);

    assertThat(Rules.BUILT_IN.subList(9, 13))
        .extracting(rule -> ledger.used(rule.budget(), now))
        .containsExactly(31, 31, 0, 0);
  }

  @Test
  void aCopyOfALedgerHasEveryField() {
    Ledger ledger = withEveryField().ledger();

    assertThat(ledger.copy()).usingRecursiveComparison().isEqualTo(ledger);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version": 1       | "version": 0
          "gapUntilMs": 950  | "gapUntilMs": 951
          "gapUntilMs": 950  | "gapUntilMs": "950"
          "gapUntilMs": 950, | ''
          signed-out         | signed-in
          [100, 30, 1000, 1] | [1000, 1, 100, 30]
          [100, 30, 1000, 1] | []
          "all-5m"           | "all-6m"
          """)
  void anyDamageMakesItUnreadable(String intact, String damaged) {
    assertThat(LedgerFormat.revisionOf(JacksonJson.parse(STORED.replace(intact, damaged))))
        .isZero();
  }
}
