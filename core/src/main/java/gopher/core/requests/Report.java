package gopher.core.requests;

import gopher.core.http.Answer;
import gopher.core.json.Json;
import gopher.core.json.JsonParser;
import gopher.core.limits.Feedback;
import gopher.core.messages.Failure;
import org.jspecify.annotations.Nullable;

/** An {@link Outcome} read twice: for the limits, and for whoever asked. */
final class Report {
  final Outcome outcome;
  final Feedback feedback;
  private final Answer answer;

  Report(Outcome outcome, JsonParser parser, long wallMs) {
    this.outcome = outcome;
    answer =
        new Answer(
            outcome.status(),
            outcome.headers().map(Json::text),
            outcome.body(),
            parser.parse(outcome.body()));
    feedback =
        switch (outcome.kind()) {
          case ANSWER -> answer.feedback(wallMs, outcome.ageMs());
          case NOT_SENT -> Feedback.of(Feedback.Kind.NOT_SENT);
          case UNKNOWN -> Feedback.of(Feedback.Kind.UNKNOWN);
          case NETWORK_ERROR, TIMED_OUT, TOO_LARGE, TAB_GONE ->
              new Feedback(Feedback.Kind.BROKEN, 0, null, outcome.ageMs());
        };
  }

  String cause() {
    return outcome.kind() == Outcome.Kind.ANSWER
        ? Integer.toString(outcome.status())
        : outcome.kind().wireName();
  }

  /** Null if the server asked for a wait, which the limits will report with its time. */
  @Nullable Result result() {
    return switch (outcome.kind()) {
      case ANSWER -> answerResult();
      case TIMED_OUT, TOO_LARGE -> new Result.Overran(outcome.kind());
      case NETWORK_ERROR -> Result.failed(Failure.OFFLINE);
      case NOT_SENT, TAB_GONE, UNKNOWN -> Result.failed(Failure.NO_RUNNER);
    };
  }

  private @Nullable Result answerResult() {
    return switch (feedback.kind()) {
      case THROTTLED -> null;
      case SIGNED_OUT -> Result.failed(Failure.SIGNED_OUT);
      case CHALLENGE -> Result.failed(Failure.CHALLENGE);
      case BLOCKED -> Result.failed(Failure.BLOCKED);
      default -> feedback.waitMs() > 0 ? null : new Result.Answered(answer);
    };
  }

  /** A page that overran would only overrun again. */
  boolean isWorthRetrying() {
    return switch (outcome.kind()) {
      case ANSWER -> feedback.kind() == Feedback.Kind.SERVER_ERROR;
      case TIMED_OUT, TOO_LARGE -> false;
      case NETWORK_ERROR, NOT_SENT, TAB_GONE, UNKNOWN -> true;
    };
  }
}
