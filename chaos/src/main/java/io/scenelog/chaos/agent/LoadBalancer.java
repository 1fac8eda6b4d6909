package io.scenelog.chaos.agent;

import io.scenelog.chaos.cluster.Node;
import io.scenelog.journal.Loop;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Takes turns over the gateways that were ready when it last asked, as an ingress would. */
final class LoadBalancer implements AutoCloseable {
  private static final Duration BETWEEN_PROBES = Duration.ofMillis(500);

  private final List<Node> gateways;
  private final AtomicInteger turn = new AtomicInteger();
  private final Loop probes;
  private volatile List<Node> ready;

  LoadBalancer(List<Node> gateways) {
    this.gateways = gateways;
    ready = List.copyOf(gateways);
    probes = Loop.every("load-balancer", BETWEEN_PROBES, this::probe);
  }

  URI next() {
    List<Node> choice = ready;
    return choice.get(Math.floorMod(turn.getAndIncrement(), choice.size())).address();
  }

  @Override
  public void close() {
    probes.close();
  }

  /** While none is ready, the last that were go on being tried. */
  private void probe() {
    List<Node> found = gateways.stream().filter(Node::ready).toList();
    if (!found.isEmpty()) {
      ready = found;
    }
  }
}
