package io.scenelog.app.serve;

import io.vertx.core.Handler;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/**
 * The requests that a cluster's gateway is serving. A load balancer goes on sending them for a
 * while after the gateway has stopped being ready, so a gateway that drains serves them too.
 */
final class Traffic implements Handler<RoutingContext> {
  /** A silence this long means that the load balancer has noticed. */
  private static final Duration QUIET = Duration.ofSeconds(2);

  /** Probes never cease, and neither do feeds, whose clients reconnect by themselves. */
  private static final Pattern ENDLESS =
      Pattern.compile("/q/.*|(/api/scenes|/p)/[^/]+/(live|calls)");

  private final AtomicInteger underWay = new AtomicInteger();
  private volatile long lastHeard = System.nanoTime();
  private volatile boolean leaving;

  @Override
  public void handle(RoutingContext request) {
    if (!ENDLESS.matcher(String.valueOf(request.request().path())).matches()) {
      underWay.incrementAndGet();
      request.addEndHandler(
          _ -> {
            lastHeard = System.nanoTime();
            underWay.decrementAndGet();
          });
      if (leaving) {
        request.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
      }
    }
    request.next();
  }

  /** From now on, asks each client to open a new connection, which another gateway will get. */
  void sendElsewhere() {
    lastHeard = System.nanoTime();
    leaving = true;
  }

  boolean hasCeased() {
    return underWay.get() == 0 && System.nanoTime() - lastHeard > QUIET.toNanos();
  }
}
