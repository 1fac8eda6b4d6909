package io.scenelog.gateway.live;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.gateway.call.Failures;
import io.scenelog.gateway.http.Exchange;
import io.scenelog.gateway.publish.Links;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Settled;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/** Every open page of this gateway, by scene. */
public final class LiveFeeds {
  /** So many calls, over all scenes, are kept to start the feed of a page that opens. */
  private static final int RECENT = 200;

  private final Journal journal;
  private final Links links;
  private final Map<SceneName, PSet<Tab>> tabs = new ConcurrentHashMap<>();
  private final Semaphore room = new Semaphore(Limits.OPEN_PAGES);
  private final Deque<Recent> recent = new ArrayDeque<>();

  private record Recent(SceneName scene, Activity activity) {}

  private LiveFeeds(Journal journal, Links links) {
    this.journal = journal;
    this.links = links;
  }

  public static LiveFeeds start(Journal journal, Links links) {
    var feeds = new LiveFeeds(journal, links);
    journal.follow(feeds::tell);
    return feeds;
  }

  public void followScene(Exchange exchange) {
    open(
        exchange,
        () ->
            new Seat(
                new SceneName(exchange.pathPart("scene")),
                exchange.channel().caller(),
                exchange.query("view").map(ViewName::new).orElse(ViewName.MAIN),
                null));
  }

  public void followLink(Exchange exchange) {
    open(
        exchange,
        () ->
            Seat.ofVisitor(
                links.open(exchange.pathPart("secret")).join(),
                exchange.query("visitor").orElse("")));
  }

  /** A browser tells a page nothing of a refused handshake, so a refusal comes after it. */
  private void open(Exchange exchange, Supplier<Seat> seat) {
    exchange.upgrade(
        (socket, wire) -> {
          var line = new Line(socket, wire);
          if (room.tryAcquire()) {
            Thread.ofVirtual().name("live-feed").start(() -> serve(line, seat));
          } else {
            line.drop();
          }
        });
  }

  private void serve(Line line, Supplier<Seat> finding) {
    try {
      follow(line, finding.get());
    } catch (RuntimeException e) {
      Failure failure = Failures.of(e);
      if (failure.code().passing()) {
        line.drop();
      } else {
        line.refuse(failure.detail());
      }
    } finally {
      room.release();
    }
  }

  private void follow(Line line, Seat seat) {
    var tab = new Tab(journal, seat, line, () -> recentIn(seat.scene()));
    tabs.merge(seat.scene(), HashTreePSet.singleton(tab), PSet::plusAll);
    try {
      tab.run();
    } finally {
      tabs.computeIfPresent(seat.scene(), (_, open) -> open.size() == 1 ? null : open.minus(tab));
    }
  }

  private void tell(Settled settled) {
    if (Activity.shows(settled.call())) {
      remember(new Recent(settled.call().scene(), Activity.of(settled)));
    }
    for (Tab tab : tabs.getOrDefault(settled.call().scene(), HashTreePSet.empty())) {
      tab.offer(settled);
    }
  }

  private synchronized void remember(Recent line) {
    recent.addLast(line);
    if (recent.size() > RECENT) {
      recent.removeFirst();
    }
  }

  private synchronized List<Activity> recentIn(SceneName scene) {
    return recent.stream()
        .filter(line -> line.scene().equals(scene))
        .map(Recent::activity)
        .toList();
  }
}
