package io.scenelog.geometry.pool;

import static io.scenelog.contracts.error.ErrorCode.DEADLINE_EXCEEDED;
import static io.scenelog.contracts.error.ErrorCode.GEOMETRY_FAILED;
import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.job.JobOrder;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One child and the job that it is on. The pool's lock guards its state. */
final class Child {
  /** How long a job has to stop when asked, before its process is killed. */
  private static final Duration GRACE = Duration.ofSeconds(1);

  /** A child that has not come up by then never will. */
  private static final Duration START_LIMIT = Duration.ofMinutes(2);

  enum State {
    STARTING,
    IDLE,
    WORKING,
    STOPPING,
    /** Killed by the pool for breaking a limit. */
    CONDEMNED,
    /** Killed by the pool because it was no longer wanted. */
    RETIRED
  }

  private final ChildProcess process;
  private final long memoryCap;

  /** Keeps frames in order, and the pool's lock away from a pipe that may be full. */
  private final ExecutorService sender =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().daemon().name("worker-orders").factory());

  private State state = State.STARTING;
  private long since = System.nanoTime();
  private @Nullable Ticket ticket;

  Child(ChildProcess process, long memoryCap) {
    this.process = process;
    this.memoryCap = memoryCap;
  }

  ChildProcess process() {
    return process;
  }

  State state() {
    return state;
  }

  boolean hasBeen(State wanted, Duration time) {
    return state == wanted && System.nanoTime() - since >= time.toNanos();
  }

  /** Whether it is being killed, so that a last reply must not win it another job. */
  boolean doomed() {
    return state == State.CONDEMNED || state == State.RETIRED;
  }

  /** Looks at an idle child's memory, and starts its idle time anew. */
  boolean swollen(long bytes) {
    enter(State.IDLE);
    return process.residentBytes() > bytes;
  }

  void begin(Ticket next) {
    ticket = next;
    enter(State.WORKING);
    send(Frame.of(next.order()));
  }

  /** Takes its job off it, if it has one, and leaves it idle. */
  Optional<Ticket> finish() {
    Optional<Ticket> finished = Optional.ofNullable(ticket);
    ticket = null;
    enter(State.IDLE);
    return finished;
  }

  void retire() {
    enter(State.RETIRED);
    process.kill();
  }

  void dispose() {
    sender.shutdownNow();
  }

  /**
   * Holds it to its limits.
   *
   * @param later takes what must be done outside the lock, since callers' code runs in it
   */
  void supervise(Consumer<Runnable> later) {
    Ticket job = ticket;
    if (hasBeen(State.STARTING, START_LIMIT)) {
      process.kill();
    } else if (hasBeen(State.STOPPING, GRACE)) {
      enter(State.CONDEMNED);
      process.kill();
    } else if (job != null && process.residentBytes() > memoryCap) {
      later.accept(
          () -> {
            job.fail(outOfMemory());
            process.kill();
          });
      enter(State.CONDEMNED);
    } else if (job != null && hasBeen(State.WORKING, job.order().timeLimit())) {
      later.accept(() -> job.fail(late(job.order())));
      stop();
    } else if (job != null && state == State.WORKING && job.result().isCancelled()) {
      stop();
    }
  }

  /** Why its job failed, given how the process ended. */
  Refusal causeOfDeath(int status) {
    return status == Frame.OUT_OF_MEMORY_STATUS
        ? outOfMemory()
        : new Refusal(
            GEOMETRY_FAILED,
            "The geometry worker crashed or was killed during this call (exit status %d), and nothing changed. If a retry fails too, simplify the shape or the operation.",
            status);
  }

  private void stop() {
    enter(State.STOPPING);
    send(new Frame(Frame.Kind.CANCEL));
  }

  private void send(Frame frame) {
    sender.execute(() -> process.send(frame));
  }

  private void enter(State next) {
    state = next;
    since = System.nanoTime();
  }

  private Refusal outOfMemory() {
    return new Refusal(
        TOO_LARGE,
        "The job needed more memory than a worker may use (%d MB, half of it for scripts), and nothing changed. Split the work into smaller calls.",
        memoryCap >> 20);
  }

  private static Refusal late(JobOrder order) {
    return new Refusal(
        DEADLINE_EXCEEDED,
        "The job was stopped after %s seconds, and nothing changed. Split the work; for a script, look for an endless loop or raise timeoutSeconds.",
        order.timeLimit().toMillis() / 1000.0);
  }
}
