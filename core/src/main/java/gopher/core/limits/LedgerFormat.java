package gopher.core.limits;

import gopher.core.budgets.Usage;
import gopher.core.json.Json;
import gopher.core.json.JsonObject;
import gopher.core.json.Named;
import gopher.core.messages.Failure;
import gopher.core.storage.RecordFormat;
import java.util.ArrayList;
import java.util.List;

/** The stored form of a ledger. A checksum turns every kind of damage into the same case. */
final class LedgerFormat {
  private static final RecordFormat FORMAT =
      new RecordFormat(
          LedgerQueue.KEY, List.of(LedgerUpgrades::toVersion2, LedgerUpgrades::toVersion3));

  /** A ledger as of its write. The higher revision is the later one. */
  record Snapshot(int revision, Moment writtenAt, Ledger ledger) {}

  private LedgerFormat() {}

  static Json write(Snapshot snapshot) {
    Ledger ledger = snapshot.ledger();
    Json state =
        Json.object()
            .put("revision", snapshot.revision())
            .put("writtenAt", write(snapshot.writtenAt()))
            .put("usage", Json.object(ledger.usage, LedgerFormat::write))
            .put("claims", Json.object(ledger.claims, Json::ofLong))
            .put("gapUntilMs", ledger.gapUntilMs)
            .put("backoff", write(ledger.backoff))
            .put("mediaBackoff", write(ledger.mediaBackoff))
            .put("throttlesInARow", ledger.throttlesInARow)
            .put("mediaThrottlesInARow", ledger.mediaThrottlesInARow)
            .put("allowance", ledger.allowance)
            .put("allowanceUntilMs", ledger.allowanceUntilMs)
            .put("stop", Json.ofNullable(ledger.stop, stop -> Json.of(stop.wireName())))
            .put("lease", Json.ofNullable(ledger.lease, LedgerFormat::write))
            .put("tabless", ledger.tabless)
            .put("settled", Json.array(ledger.settled, LedgerFormat::write))
            .put("lastPermitId", ledger.lastPermitId)
            .put("permits", Json.array(ledger.permits, LedgerFormat::write));
    return FORMAT.newRecord().put("checksum", checksum(state)).put("state", state);
  }

  private static Json write(Moment moment) {
    return Json.object().put("steadyMs", moment.steadyMs()).put("wallMs", moment.wallMs());
  }

  /** Flat pairs of time and units, since a day's log has a thousand. */
  private static Json write(Usage usage) {
    List<Json> numbers = new ArrayList<>();
    for (Usage.Spend spend : usage.spends()) {
      numbers.add(Json.ofLong(spend.atMs()));
      numbers.add(Json.of(spend.units()));
    }
    return Json.array(numbers, number -> number);
  }

  private static Json write(Backoff backoff) {
    return Json.object()
        .put("untilMs", backoff.untilMs())
        .put("failures", backoff.failures())
        .put("asked", backoff.asked());
  }

  private static Json write(Ledger.Settled settled) {
    return Json.object().put("tabId", settled.tabId()).put("ticket", settled.ticket());
  }

  private static Json write(Lease lease) {
    return write(lease.charge())
        .put("ticket", lease.ticket())
        .put("tabId", lease.tabId())
        .put("key", lease.key())
        .put("kind", lease.need().kind())
        .put("purpose", lease.need().purpose())
        .put("subject", Json.ofNullable(lease.need().subject(), Json::of));
  }

  private static Json write(Ledger.Permit permit) {
    return write(permit.charge())
        .put("id", permit.id())
        .put("purpose", permit.purpose())
        .put("deadlineMs", permit.deadlineMs());
  }

  private static JsonObject write(Charge charge) {
    return Json.object()
        .put("at", write(charge.at()))
        .put("rules", Json.array(charge.rules(), Rule::toJson));
  }

  /** Zero if the record is absent or damaged. The checksum is of the state as it was stored. */
  static int revisionOf(Json stored) {
    int revision = FORMAT.upgrade(stored).get("state").get("revision").asInt();
    boolean sound =
        stored.get("version").asInt() >= 1
            && stored.get("checksum").asInt() == checksum(stored.get("state"));
    return sound ? revision : 0;
  }

  /** Takes a record that has a {@link #revisionOf revision}. */
  static Snapshot read(Json stored) {
    Json state = FORMAT.upgrade(stored).get("state");
    Ledger ledger = new Ledger();
    state.get("usage").forEach((name, usage) -> ledger.usage.put(name, readUsage(usage)));
    state.get("claims").forEach((subject, untilMs) -> ledger.claims.put(subject, untilMs.asLong()));
    ledger.permits.addAll(state.get("permits").list(LedgerFormat::readPermit));
    ledger.gapUntilMs = state.get("gapUntilMs").asLong();
    ledger.backoff = readBackoff(state.get("backoff"));
    ledger.mediaBackoff = readBackoff(state.get("mediaBackoff"));
    ledger.throttlesInARow = state.get("throttlesInARow").asInt();
    ledger.mediaThrottlesInARow = state.get("mediaThrottlesInARow").asInt();
    ledger.allowance = state.get("allowance").asInt();
    ledger.allowanceUntilMs = state.get("allowanceUntilMs").asLong();
    ledger.stop = Named.find(Failure.values(), state.get("stop").text());
    ledger.lease = state.get("lease").orNull(LedgerFormat::readLease);
    ledger.tabless = Named.read(Tabless.values(), state.get("tabless"), Tabless.POSSIBLE);
    ledger.settled.addAll(state.get("settled").list(LedgerFormat::readSettled));
    ledger.lastPermitId = state.get("lastPermitId").asInt();
    return new Snapshot(state.get("revision").asInt(), readMoment(state.get("writtenAt")), ledger);
  }

  private static Moment readMoment(Json stored) {
    return new Moment(stored.get("steadyMs").asLong(), stored.get("wallMs").asLong());
  }

  private static Usage readUsage(Json stored) {
    List<Json> numbers = stored.items();
    List<Usage.Spend> spends = new ArrayList<>();
    for (int i = 1; i < numbers.size(); i += 2) {
      spends.add(new Usage.Spend(numbers.get(i - 1).asLong(), numbers.get(i).asInt()));
    }
    return new Usage(spends);
  }

  private static Backoff readBackoff(Json stored) {
    return new Backoff(
        stored.get("untilMs").asLong(),
        stored.get("failures").asInt(),
        stored.get("asked").isTrue());
  }

  private static Ledger.Settled readSettled(Json stored) {
    return new Ledger.Settled(stored.get("tabId").asInt(), stored.get("ticket").text());
  }

  private static Lease readLease(Json stored) {
    Need need =
        new Need(
            Named.read(Scope.values(), stored.get("kind"), Scope.POSTS),
            Named.read(Purpose.values(), stored.get("purpose"), Purpose.REFRESH),
            stored.get("subject").orNull(Json::text));
    return new Lease(
        stored.get("ticket").text(),
        stored.get("tabId").asInt(),
        stored.get("key").text(),
        need,
        readCharge(stored));
  }

  private static Ledger.Permit readPermit(Json stored) {
    return new Ledger.Permit(
        stored.get("id").asInt(),
        Named.read(Purpose.values(), stored.get("purpose"), Purpose.MEDIA),
        readCharge(stored),
        stored.get("deadlineMs").asLong());
  }

  private static Charge readCharge(Json stored) {
    return new Charge(readMoment(stored.get("at")), stored.get("rules").list(Rule::fromJson));
  }

  /** Ignores the order of keys, which Chrome does not keep. */
  private static int checksum(Json value) {
    int sum = value.text().hashCode() + (int) (value.number() % Integer.MAX_VALUE);
    for (Json item : value.items()) {
      sum = 31 * sum + checksum(item) + 1;
    }
    for (String key : value.keys()) {
      sum += (key.hashCode() | 1) * (checksum(value.get(key)) + 1);
    }
    return sum;
  }
}
