package gopher.core.sync.state;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import gopher.core.json.Json;
import gopher.core.sync.PageSize;
import gopher.core.time.Earliest;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How much of one list the library has, and what is wanted of it. A <em>rereading</em> is a reading
 * that goes on past known posts.
 */
public final class ListState {
  /** A rereading can cost a whole catalogue, so one that keeps failing is left to the rotation. */
  private static final int MAX_REREAD_FAILURES = 3;

  /** The library has every post of the list that is dated between these two times. */
  private long coveredFromMs;

  private long coveredToMs;

  /** When a pass last got back to known posts; null if none has. */
  private @Nullable Long checkedMs;

  private ListStage stage = new ListStage.Idle();

  ListState(long beginsMs) {
    coveredFromMs = beginsMs;
    coveredToMs = beginsMs;
  }

  public long coveredFromMs() {
    return coveredFromMs;
  }

  public long coveredToMs() {
    return coveredToMs;
  }

  @Nullable Long checkedMs() {
    return checkedMs;
  }

  public boolean wasEverRead() {
    return checkedMs != null;
  }

  public void want(Urgency urgency) {
    stage = stage.wanting(new WantedRead(urgency, null, 0));
  }

  /** Wants every post back to {@code oldestMs} read, known or not. */
  public void reread(long oldestMs, Urgency urgency) {
    stage = stage.wanting(new WantedRead(urgency, Math.min(oldestMs, coveredToMs) - 1, 0));
  }

  /** Whether a request for it should be made. */
  public boolean isDue() {
    return stage instanceof ListStage.Due || isBeingRead();
  }

  boolean isBeingRead() {
    return stage instanceof ListStage.Reading;
  }

  /** Whether the library may lack a new post until the list has been read. */
  public boolean isBehind() {
    WantedRead wanted = stage.outstanding();
    return wanted != null && wanted.urgency() != Urgency.ROUTINE;
  }

  /** Whether the pass under way, or else the next one, is a rereading. */
  public boolean isRereading() {
    return current().backToMs() != null;
  }

  public boolean awaitsRereading() {
    WantedRead wanted = stage.outstanding();
    return wanted != null && wanted.backToMs() != null && wanted.failures() < MAX_REREAD_FAILURES;
  }

  /** How far back any rereading that is wanted will go; null if none is. */
  public @Nullable Long rereadToMs() {
    WantedRead wanted = stage.outstanding();
    return wanted == null ? null : wanted.backToMs();
  }

  /**
   * A rereading's last page runs past what the library covers. If that were kept, each rereading
   * would go a page deeper than the last.
   */
  public long keepsFromMs() {
    return isRereading() && wasEverRead()
        ? Math.min(pass().targetMs(), coveredFromMs)
        : Long.MIN_VALUE;
  }

  /** The pass under way, or the one that would start. */
  public ListPass pass() {
    if (stage instanceof ListStage.Reading reading) {
      return reading.pass();
    }
    Long backToMs = current().backToMs();
    return backToMs == null
        ? new ListPass(coveredToMs, PageSize.CHECK)
        : new ListPass(Math.min(backToMs, coveredToMs), PageSize.BULK);
  }

  /** Fixes the target of the pass. What is wanted from now on may need another. */
  @CanIgnoreReturnValue
  public ListPass startPass() {
    ListPass pass = pass();
    if (!isBeingRead()) {
      stage = new ListStage.Reading(current(), pass, null);
    }
    return pass;
  }

  /** The pass has brought every post from its top down to {@code fromMs}. */
  public void finishPass(long fromMs, long nowMs) {
    ListPass pass = pass();
    if (!pass.isAtTop()) {
      coveredFromMs = Math.min(coveredFromMs, fromMs);
      coveredToMs = pass.topMs();
    }
    checkedMs = nowMs;
    stage =
        stage instanceof ListStage.Reading reading && reading.next() != null
            ? new ListStage.Due(reading.next())
            : new ListStage.Idle();
  }

  /** Stops asking. What was wanted is kept, but the stream may now make up for it. */
  public void giveUp() {
    WantedRead wanted = stage.outstanding();
    if (wanted != null) {
      Urgency urgency = isBehind() ? Urgency.FALLBACK : Urgency.ROUTINE;
      int failures = wanted.failures() + (isRereading() ? 1 : 0);
      stage = new ListStage.Failed(new WantedRead(urgency, wanted.backToMs(), failures));
    }
  }

  /**
   * Gives up a pass that was looking further down for a missing post. No check waits for the next
   * try, since the top of the list has been read.
   */
  public void giveUpSearch() {
    WantedRead wanted = stage.outstanding();
    if (wanted != null) {
      long backToMs = Earliest.of(wanted.backToMs(), coveredToMs - 1);
      boolean topIsWanted = stage instanceof ListStage.Reading reading && reading.next() != null;
      stage =
          new ListStage.Failed(
              new WantedRead(
                  topIsWanted ? wanted.urgency() : Urgency.ROUTINE,
                  backToMs,
                  wanted.failures() + 1));
    }
  }

  /** Whether all that is wanted is to stand in for the stream. */
  boolean isOnlyFallback() {
    return !isBeingRead() && !isRereading() && current().urgency() == Urgency.FALLBACK;
  }

  /** Forgets all that was wanted. */
  public void wantNothing() {
    stage = new ListStage.Idle();
  }

  void coverFrom(long fromMs) {
    coveredFromMs = fromMs;
  }

  /** The posts are being removed, so none is covered and none is worth reading again. */
  void forgetPosts(long nowMs) {
    coveredFromMs = Math.max(coveredToMs, nowMs);
    if (rereadToMs() != null) {
      WantedRead top = new WantedRead(current().urgency(), null, 0);
      stage = isDue() ? new ListStage.Due(top) : new ListStage.Failed(top);
    }
  }

  void correctTimes(LongUnaryOperator correction) {
    coveredFromMs = correction.applyAsLong(coveredFromMs);
    coveredToMs = correction.applyAsLong(coveredToMs);
    checkedMs = checkedMs == null ? null : Long.valueOf(correction.applyAsLong(checkedMs));
  }

  private WantedRead current() {
    WantedRead wanted =
        stage instanceof ListStage.Reading reading ? reading.current() : stage.outstanding();
    return wanted == null ? new WantedRead(Urgency.ROUTINE, null, 0) : wanted;
  }

  static ListState fromJson(Json stored) {
    ListState list = new ListState(stored.get("coveredToMs").asLong());
    list.coveredFromMs = stored.get("coveredFromMs").asLong();
    list.checkedMs = stored.get("checkedMs").longOrNull();
    list.stage = ListStage.fromJson(stored.get("stage"));
    return list;
  }

  Json toJson() {
    return Json.object()
        .put("coveredFromMs", coveredFromMs)
        .put("coveredToMs", coveredToMs)
        .put("checkedMs", Json.ofNullable(checkedMs))
        .put("stage", stage.toJson());
  }
}
