package io.scenelog.gateway.http;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.gateway.call.Quotas;
import java.util.HashMap;
import java.util.Map;

/**
 * The memory for large calls. An actor gets only a share, so one who stalls holds up nobody else.
 */
final class Allowance {
  private final Map<String, Integer> shares = new HashMap<>();
  private int total;

  /** Takes the bytes, or refuses them as busy. */
  synchronized void draw(String actor, int bytes) {
    if (shares.getOrDefault(Visitor.shareOf(actor), 0) + bytes > Limits.REQUEST_BYTES_OF_AN_ACTOR) {
      throw Quotas.busy("You have too many large calls under way");
    }
    if (total + bytes > Limits.REQUEST_BYTES_OF_A_GATEWAY) {
      throw Quotas.busy("The server has too many large calls under way");
    }
    count(actor, bytes);
  }

  synchronized void giveBack(String actor, int bytes) {
    count(actor, -bytes);
  }

  private void count(String actor, int change) {
    total += change;
    String share = Visitor.shareOf(actor);
    shares.merge(share, change, Integer::sum);
    shares.remove(share, 0);
  }
}
