package gopher.core.requests;

import gopher.core.http.Answer;
import gopher.core.messages.Failure;
import gopher.core.messages.Reply;

/** How a request ended, after any retries. */
public sealed interface Result {
  /** Any answer that is not a refusal to serve Gopher, errors included. */
  record Answered(Answer answer) implements Result {}

  /** The answer took too long or was too large. A smaller page might work. */
  record Overran(Outcome.Kind kind) implements Result {}

  /** The limits or the circumstances said no. It says nothing of what was asked for. */
  record Declined(Reply reply) implements Result {}

  static Result failed(Failure reason) {
    return new Declined(new Reply.Failed(reason));
  }
}
