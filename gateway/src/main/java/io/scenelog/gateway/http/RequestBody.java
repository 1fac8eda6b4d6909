package io.scenelog.gateway.http;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.UserJson;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.gateway.call.ToolCalls;
import io.vertx.core.buffer.Buffer;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** A call's body as it arrives. Large ones share one allowance, so together they fit in memory. */
final class RequestBody {
  /** Larger requests draw on the allowance, and are parsed away from the event loop. */
  private static final int QUICK_BYTES = 64 << 10;

  private static final ObjectReader READER = UserJson.reader(Json.MAPPER, Limits.REQUEST_TOKENS);

  private final Allowance allowance;
  private final String actor;
  private final CompletableFuture<Buffer> whole = new CompletableFuture<>();
  private Buffer received = Buffer.buffer();
  private int drawn;

  RequestBody(Allowance allowance, String actor) {
    this.actor = actor;
    this.allowance = allowance;
  }

  /** The JSON, or a refusal. An empty body is an empty object. */
  CompletableFuture<JsonNode> json() {
    return whole.thenApply(RequestBody::parse);
  }

  void expect(long bytes) {
    if (bytes > Limits.REQUEST_BYTES) {
      refuse(
          new Refusal(
              ErrorCode.TOO_LARGE,
              "A call has at most %d MiB. Upload large content as a file.",
              Limits.REQUEST_BYTES >> 20));
    }
  }

  void add(Buffer chunk) {
    int length = received.length() + chunk.length();
    expect(length);
    if (whole.isDone()) {
      return;
    }
    try {
      if (length > QUICK_BYTES) {
        allowance.draw(actor, chunk.length());
        drawn += chunk.length();
      }
      received.appendBuffer(chunk);
    } catch (Refusal busy) {
      refuse(busy);
    }
  }

  void end() {
    Buffer body = received;
    if (body.length() <= QUICK_BYTES) {
      whole.complete(body);
    } else {
      ToolCalls.BLOCKING.execute(() -> whole.complete(body));
    }
  }

  /** Once the call is answered, or its caller has gone. */
  synchronized void release() {
    if (drawn > 0) {
      allowance.giveBack(actor, drawn);
      drawn = 0;
    }
  }

  private void refuse(Refusal reason) {
    received = Buffer.buffer();
    release();
    whole.completeExceptionally(reason);
  }

  static JsonNode parse(Buffer body) {
    try {
      JsonNode json = READER.readTree(body.getBytes());
      return json.isMissingNode() ? Json.MAPPER.createObjectNode() : json;
    } catch (StreamConstraintsException e) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "The body is past a limit: %s. Split the call, or upload large content as a file.",
          UserJson.fault(e));
    } catch (IOException e) {
      throw new Refusal(
          ErrorCode.INVALID_ARGUMENT,
          "The body is not valid JSON: %s. Send one JSON object, in UTF-8.",
          UserJson.fault(e));
    }
  }
}
