package io.scenelog.geometry.pool;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.geometry.pool.Child.State;
import io.scenelog.journal.job.JobRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs jobs in supervised child processes, one job in each at a time. A crash, hang or leak there
 * fails that job alone, and a job is never tried twice.
 */
public final class WorkerPool implements JobRunner, AutoCloseable {
  private static final System.Logger LOG = System.getLogger(WorkerPool.class.getName());
  private static final long ROUND_MILLIS = 50;

  /** A job that has run this long is not worth waiting behind. */
  private static final Duration LONG_JOB = Duration.ofMillis(250);

  /** Spare children start this long apart, so that they leave the cores to a starting server. */
  private static final Duration SPARE_DELAY = Duration.ofSeconds(5);

  private static final Duration RETRY_DELAY = Duration.ofSeconds(1);

  /** An idle child that holds more than this is exchanged for a fresh one. */
  private static final long IDLE_BYTES = 280L << 20;

  private final PoolSettings settings;
  private final ScheduledExecutorService rounds =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("worker-supervisor").factory());
  private final Deque<Ticket> waiting = new ArrayDeque<>();

  /** The one that last finished a job comes first, since its code and its caches are hot. */
  private final Deque<Child> children = new ArrayDeque<>();

  private long lastStart;
  private long restarts;
  private boolean startFailed;
  private boolean ready;
  private boolean closed;

  private WorkerPool(PoolSettings settings) {
    this.settings = settings;
  }

  /** Returns at once; children warm up in the background, and jobs wait for them. */
  public static WorkerPool start(Path workerHome, String blobsLocation) {
    return start(workerHome, blobsLocation, usualCapacity());
  }

  /** The same, for at most so many jobs at once. */
  public static WorkerPool start(Path workerHome, String blobsLocation, int capacity) {
    return start(PoolSettings.standard(workerHome.toAbsolutePath(), blobsLocation, capacity));
  }

  /** More than there are cores, so that long jobs on all of them do not hold up a short one. */
  public static int usualCapacity() {
    return Runtime.getRuntime().availableProcessors() + 4;
  }

  static WorkerPool start(PoolSettings settings) {
    var pool = new WorkerPool(settings);
    var _ =
        pool.rounds.scheduleWithFixedDelay(pool::makeRound, 0, ROUND_MILLIS, TimeUnit.MILLISECONDS);
    return pool;
  }

  /** Whether a job would be run: children have been coming up, busy though they may be. */
  public synchronized boolean ready() {
    return ready && !closed;
  }

  /** Names the code that children run, so that another build's cached results are not used. */
  public String build() {
    return settings.build();
  }

  /** How many children have crashed, or were killed for breaking a limit. */
  public synchronized long restarts() {
    return restarts;
  }

  @Override
  public synchronized CompletableFuture<byte[]> run(JobOrder order) {
    if (closed) {
      return CompletableFuture.failedFuture(stopping());
    }
    var ticket = new Ticket(order, new CompletableFuture<>());
    waiting.add(ticket);
    dispatch();
    return ticket.result();
  }

  /** How many jobs are in a child now. */
  public synchronized long running() {
    return children.stream().filter(child -> child.state() == State.WORKING).count();
  }

  /** How many jobs it can run at once. */
  public int capacity() {
    return settings.most();
  }

  @Override
  public void close() {
    List<Ticket> unserved;
    List<Child> running;
    synchronized (this) {
      closed = true;
      unserved = takeWaiting();
      running = List.copyOf(children);
      running.forEach(Child::retire);
    }
    rounds.shutdown();
    unserved.forEach(ticket -> ticket.fail(stopping()));
    running.forEach(child -> child.process().reap());
  }

  private void dispatch() {
    for (Child child : children) {
      while (child.state() == State.IDLE && !waiting.isEmpty()) {
        Ticket next = waiting.remove();
        if (!next.result().isDone()) {
          child.begin(next);
        }
      }
    }
  }

  private void makeRound() {
    var later = new ArrayList<Runnable>();
    synchronized (this) {
      if (!closed) {
        children.forEach(child -> child.supervise(later::add));
        shrink();
        if (needsChild()) {
          startChild(later::add);
        }
      }
    }
    later.forEach(Runnable::run);
  }

  private boolean needsChild() {
    Duration sinceStart = Duration.ofNanos(System.nanoTime() - lastStart);
    if (children.size() >= settings.most()
        || (startFailed && sinceStart.compareTo(RETRY_DELAY) < 0)) {
      return false;
    }
    long starting = children.stream().filter(child -> child.state() == State.STARTING).count();
    if (children.isEmpty()) {
      return true;
    }
    if (waiting.isEmpty()) {
      return starting == 0
          && children.size() < settings.warm()
          && sinceStart.compareTo(SPARE_DELAY) > 0;
    }
    // Short jobs beyond one for each core would only take turns.
    long quick =
        children.stream()
            .filter(
                child -> child.state() == State.WORKING && !child.hasBeen(State.WORKING, LONG_JOB))
            .count();
    boolean coresFree = children.size() < Runtime.getRuntime().availableProcessors();
    return starting == 0 && (quick == 0 || coresFree);
  }

  private void shrink() {
    long staying = children.stream().filter(child -> child.state() != State.RETIRED).count();
    for (Child child : children.reversed()) {
      if (child.hasBeen(State.IDLE, settings.idleTime())
          && (staying > settings.warm() || child.swollen(IDLE_BYTES))) {
        child.retire();
        return;
      }
    }
  }

  private void startChild(Consumer<Runnable> later) {
    lastStart = System.nanoTime();
    try {
      var child =
          new Child(new ChildProcess(settings.command(waiting.isEmpty())), settings.memoryBytes());
      children.addLast(child);
      Thread.ofPlatform().daemon().name("worker-replies").start(() -> follow(child));
    } catch (IOException e) {
      later.accept(failedToStart(String.valueOf(e.getMessage())));
    }
  }

  private void follow(Child child) {
    try {
      while (true) {
        Frame reply = child.process().receive();
        release(child).ifPresent(ticket -> ticket.settle(reply));
      }
    } catch (IOException | RuntimeException ended) {
      bury(child, child.process().reap()).run();
    }
  }

  private synchronized Optional<Ticket> release(Child child) {
    if (child.doomed()) {
      return Optional.empty();
    }
    if (child.state() == State.STARTING) {
      ready = true;
      startFailed = false;
    } else {
      children.remove(child);
      children.addFirst(child);
    }
    Optional<Ticket> finished = child.finish();
    dispatch();
    return finished;
  }

  /** Forgets a dead child, and returns what is left to do outside the lock. */
  private synchronized Runnable bury(Child child, int status) {
    children.remove(child);
    child.dispose();
    if (child.state() == State.STARTING) {
      return failedToStart("exit status " + status);
    }
    restarts += child.state() == State.RETIRED ? 0 : 1;
    Refusal cause = closed ? stopping() : child.causeOfDeath(status);
    Optional<Ticket> lost = child.finish();
    return () -> lost.ifPresent(ticket -> ticket.fail(cause));
  }

  /** One failure may be chance. After a second in a row, jobs must not wait for ever. */
  private Runnable failedToStart(String cause) {
    LOG.log(System.Logger.Level.WARNING, "A geometry worker did not start: " + cause);
    boolean hopeless = startFailed && children.isEmpty();
    startFailed = true;
    ready &= !hopeless;
    List<Ticket> unserved = hopeless ? takeWaiting() : List.of();
    var refusal =
        new Refusal(
            UNAVAILABLE,
            "No geometry worker starts (%s), so nothing changed. The server's log has the cause.",
            cause);
    return () -> unserved.forEach(ticket -> ticket.fail(refusal));
  }

  private List<Ticket> takeWaiting() {
    List<Ticket> taken = List.copyOf(waiting);
    waiting.clear();
    return taken;
  }

  private static Refusal stopping() {
    return new Refusal(
        UNAVAILABLE, "The server is stopping, so nothing changed. Try again when it is back.");
  }
}
