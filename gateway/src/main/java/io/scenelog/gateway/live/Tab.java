package io.scenelog.gateway.live;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.action.AcknowledgeView;
import io.scenelog.contracts.action.LeaveView;
import io.scenelog.contracts.action.WatchView;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.view.Publication;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Reply;
import io.scenelog.journal.Settled;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * One open page. The journal's thread only leaves calls in its backlog; its own thread turns all
 * that has gathered there into one update. If the backlog overflows, it gets a new snapshot.
 */
final class Tab implements Runnable {
  private static final int BACKLOG = 512;

  /** The longest silence. A page takes a much longer one for a dead line. */
  private static final Duration HEARTBEAT = Duration.ofSeconds(10);

  private final String id = CallId.next().value();
  private final Journal journal;
  private final Seat seat;
  private final Line line;
  private final Supplier<List<Activity>> recent;
  private final BlockingQueue<Settled> backlog = new ArrayBlockingQueue<>(BACKLOG);
  private final AtomicBoolean overflowed = new AtomicBoolean();
  private final AtomicLong acknowledged = new AtomicLong();
  private volatile long revisionSent;
  private long versionSent;

  Tab(Journal journal, Seat seat, Line line, Supplier<List<Activity>> recent) {
    this.journal = journal;
    this.seat = seat;
    this.line = line;
    this.recent = recent;
  }

  /** Never waits. */
  void offer(Settled settled) {
    if (!backlog.offer(settled)) {
      overflowed.set(true);
    }
  }

  @Override
  public void run() {
    line.onClose(Thread.currentThread()::interrupt);
    line.onReceipt(this::acknowledge);
    try {
      follow();
      line.refuse(Publication.withdrawn().failure().detail());
    } catch (InterruptedException | ExecutionException | TimeoutException gone) {
      line.drop();
    } finally {
      // The interrupt has done its work, and would now break off the farewell.
      Thread.interrupted();
      var _ = record(new LeaveView(id));
    }
  }

  /** Returns if the link that the page came by is withdrawn. */
  private void follow() throws InterruptedException, ExecutionException, TimeoutException {
    // Whoever has had a snapshot counts as a viewer, and has every write that was answered before.
    record(new WatchView(id, seat.view())).get();
    journal.catchUp().get();
    Briefing briefing = startAfresh();
    long renewedAt = System.nanoTime();
    long beatAt = renewedAt;
    while (!seat.withdrawn(briefing.told())) {
      List<Settled> calls = nextCalls(beatAt + HEARTBEAT.toNanos() - System.nanoTime());
      long now = System.nanoTime();
      boolean beat = now - beatAt >= HEARTBEAT.toNanos();
      if (overflowed.get()) {
        briefing = startAfresh();
      } else {
        send(briefing.change(calls, System.currentTimeMillis()), beat);
      }
      if (beat) {
        beatAt = now;
        line.ping();
      }
      if (now - renewedAt >= WatchView.RENEWAL.toNanos()) {
        renewedAt = now;
        var _ = record(new WatchView(id, seat.view()));
      }
    }
  }

  private Briefing startAfresh() throws InterruptedException, ExecutionException, TimeoutException {
    overflowed.set(false);
    backlog.clear();
    var briefing = new Briefing(seat, journal.scene(seat.scene()));
    send(briefing.snapshot(recent.get(), System.currentTimeMillis()), true);
    return briefing;
  }

  private List<Settled> nextCalls(long waitNanos) throws InterruptedException {
    var calls = new ArrayList<Settled>();
    Settled first = backlog.poll(waitNanos, TimeUnit.NANOSECONDS);
    if (first != null) {
      calls.add(first);
      backlog.drainTo(calls);
    }
    return calls;
  }

  private void send(Update update, boolean anyway)
      throws InterruptedException, ExecutionException, TimeoutException {
    boolean advanced = update.revision() != revisionSent || update.version() != versionSent;
    if (anyway || advanced || update.tellsAnything()) {
      revisionSent = update.revision();
      versionSent = update.version();
      line.send(update);
    }
  }

  /** A revision counts once, and only if it was sent, so a page cannot flood the journal. */
  private void acknowledge(Receipt receipt) {
    long revision = receipt.revision();
    if (revision <= revisionSent && acknowledged.getAndAccumulate(revision, Math::max) < revision) {
      var _ = record(new AcknowledgeView(id, revision, receipt.failure()));
    }
  }

  private CompletableFuture<Reply> record(Arguments<?> arguments) {
    return journal.submit(
        journal.newCall(
            seat.scene(),
            seat.caller().actor(),
            Catalog.of(arguments),
            Json.tree(arguments),
            null,
            null));
  }
}
