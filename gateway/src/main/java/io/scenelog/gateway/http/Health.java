package io.scenelog.gateway.http;

import io.scenelog.contracts.Json;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A probe, in the format of MicroProfile Health. */
public record Health(BooleanSupplier up) {
  public void answer(Exchange exchange) {
    boolean isUp = up.getAsBoolean();
    exchange.reply(isUp ? 200 : 503, Json.bytes(Map.of("status", isUp ? "UP" : "DOWN")));
  }
}
