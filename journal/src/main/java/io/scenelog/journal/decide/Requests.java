package io.scenelog.journal.decide;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.journal.Reply;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import io.scenelog.journal.index.Projection;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/** The first answer to each {@code requestId}, by scene and actor. */
public final class Requests implements Projection {
  /**
   * An answered request.
   *
   * @param asked a digest of all that was asked
   */
  record Answered(String asked, Reply reply) {}

  @Override
  public void project(Settled settled, Index index) {
    Call call = settled.call();
    Outcome outcome = settled.outcome();
    boolean passing = settled.failure() != null && settled.failure().code().passing();
    if (call.requestId() != null
        && outcome != null
        && !passing
        && answered(index, call).isEmpty()) {
      index.put(key(call), new Answered(asked(call), Reply.of(outcome, outcome.result())));
    }
  }

  /** The reply that this call must repeat, if its request has been answered. */
  static Optional<Reply> firstReply(Index index, Call call) {
    return answered(index, call)
        .map(
            first -> {
              if (!first.asked().equals(asked(call))) {
                throw new Refusal(
                    CONFLICT,
                    "The requestId '%s' was used for other arguments, in call %s. Choose a new one.",
                    call.requestId(),
                    first.reply().callId());
              }
              return first.reply();
            });
  }

  @Override
  public boolean prompt() {
    return true;
  }

  private static Optional<Answered> answered(Index index, Call call) {
    return index.get(key(call), Answered.class);
  }

  private static Key key(Call call) {
    return Key.of("requests", call.scene(), call.actor(), Objects.requireNonNull(call.requestId()));
  }

  /**
   * As plain maps the arguments are written in the order of their keys, whatever order they came
   * in.
   */
  private static String asked(Call call) {
    return Sha256.hex(
        Json.bytes(
            Arrays.asList(call.tool(), Json.read(call.arguments(), Object.class), call.guard())));
  }
}
