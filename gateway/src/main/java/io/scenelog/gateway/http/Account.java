package io.scenelog.gateway.http;

import io.scenelog.contracts.Json;
import io.scenelog.gateway.access.Grant;
import io.scenelog.gateway.call.Caller;
import java.util.List;

/**
 * Tells callers who their token says they are.
 *
 * @param scenes patterns; none means every scene
 */
public record Account(String actor, String role, List<String> scenes) {
  public static void answer(Exchange exchange) {
    Caller caller = exchange.channel().caller();
    Grant grant = caller.grant();
    exchange.reply(
        200, Json.bytes(new Account(caller.actor(), grant.role().label(), grant.scenes())));
  }
}
