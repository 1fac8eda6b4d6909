package io.scenelog.journal.decide;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Guard;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Faults;
import io.scenelog.journal.Reply;
import io.scenelog.journal.Scene;
import io.scenelog.journal.Settled;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.job.Jobs;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.replica.Codec;
import io.scenelog.journal.replica.OpenCall;
import io.scenelog.journal.replica.Replica;
import io.scenelog.journal.replica.ReplicaListener;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Has the services decide the open calls of the scenes that this process owns. All of it runs under
 * the replica's lock.
 */
public final class Decider implements ReplicaListener {
  private static final Duration HAND_OVER = Duration.ofSeconds(1);

  private final Connection connection;
  private final Replica replica;
  private final Services services;
  private final Lookups lookups;
  private final Outbox outbox;
  private final Set<Share> shares = new HashSet<>();
  private final Map<CallId, Attempt> attempts = new HashMap<>();

  /** Calls that wait for an earlier one with the same requestId. */
  private final Set<CallId> retries = new HashSet<>();

  /** One service's part in one partition. */
  record Share(Owner owner, int partition) {}

  public Decider(
      Connection connection, Replica replica, Codec codec, Services services, Lookups lookups) {
    this.connection = connection;
    this.replica = replica;
    this.services = services;
    this.lookups = lookups;
    outbox = new Outbox(connection, replica, codec, services, lane -> drop(lane::equals));
  }

  @Override
  public void opened(OpenCall open) {
    Call call = open.call();
    Optional<Attempt> attempt =
        Catalog.find(call.tool())
            .map(tool -> new Attempt(open, tool))
            .filter(mine -> shares.contains(share(mine.lane())));
    if (attempt.isEmpty() || attempts.containsKey(call.id())) {
      return;
    }
    if (followsOpenRequest(call)) {
      retries.add(call.id());
    } else {
      retries.remove(call.id());
      begin(attempt.get());
    }
  }

  @Override
  public void settled(Settled settled, String hash) {
    Call call = settled.call();
    Outcome outcome = settled.outcome();
    if (outcome == null) {
      return;
    }
    retries.remove(call.id());
    Optional.ofNullable(attempts.remove(call.id()))
        .ifPresent(attempt -> attempt.close(Tracing.status(settled.failure())));
    var lane = new Lane.Id(call.scene(), outcome.link().owner());
    if (!outbox.confirm(lane, hash)) {
      drop(lane::equals);
      replica.openCalls().forEach(this::opened);
    } else if (call.requestId() != null && !retries.isEmpty()) {
      replica.firstOfRequest(call).ifPresent(this::opened);
    }
  }

  @Override
  public void withdrawn(OpenCall open) {
    Attempt attempt = attempts.get(open.call().id());
    if (attempt != null && !attempt.isSent()) {
      outbox.fail(
          attempt,
          new Failure(
              UNAVAILABLE, "The caller went away, so the work was stopped and nothing changed."));
    }
  }

  @Override
  public void stopped(SceneName scene, Failure damage) {
    drop(lane -> lane.scene().equals(scene));
  }

  /** Closes the calls that have expired, and takes up any that a failed send left undecided. */
  public void sweep() {
    synchronized (replica) {
      attempts.values().stream()
          .filter(attempt -> !attempt.isSent() && expired(attempt.call()))
          .toList()
          .forEach(this::expire);
      replica.openCalls().forEach(this::opened);
    }
  }

  /** One process in a cluster does, so it can stand for the cluster in chores. */
  public boolean ownsFirstShare() {
    synchronized (replica) {
      return shares.contains(new Share(Owner.SCENE, 0));
    }
  }

  void own(Collection<Share> gained) {
    synchronized (replica) {
      shares.addAll(gained);
      sweep();
    }
  }

  /**
   * Takes no more of their calls, and gives those in hand a moment to settle: a read's result goes
   * to its caller only then, and no other process has it.
   */
  void disown(Collection<Share> lost) {
    Predicate<Lane.Id> theirs = lane -> lost.contains(share(lane));
    synchronized (replica) {
      shares.removeAll(lost);
    }
    long start = System.nanoTime();
    while (holds(theirs) && System.nanoTime() - start < HAND_OVER.toNanos()) {
      LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
    }
    drop(theirs);
  }

  private boolean holds(Predicate<Lane.Id> which) {
    synchronized (replica) {
      return attempts.values().stream().map(Attempt::lane).anyMatch(which);
    }
  }

  private void begin(Attempt attempt) {
    Call call = attempt.call();
    attempts.put(call.id(), attempt);
    attempt.trace(connection.tracing());
    step(
        attempt,
        () -> {
          Optional<Reply> first =
              call.requestId() == null
                  ? Optional.empty()
                  : Requests.firstReply(replica.indexer().written(), call);
          if (first.isPresent()) {
            outbox.repeat(attempt, first.get());
          } else if (expired(call)) {
            expire(attempt);
          } else {
            decide(
                attempt,
                scene ->
                    services
                        .of(attempt.lane().owner())
                        .decide(scene, call, attempt.tool().read(call.arguments())));
          }
        });
  }

  /**
   * Takes a step unless the attempt has ended meanwhile. Whatever it throws fails this call alone.
   */
  private void step(Attempt attempt, Runnable step) {
    synchronized (replica) {
      if (!attempt.isSent()) {
        attempt.resume();
        try {
          step.run();
        } catch (RuntimeException | StackOverflowError e) {
          outbox.fail(attempt, Faults.of(e));
        }
      }
    }
  }

  private void decide(Attempt attempt, Function<Scene, Decision<?>> decide) {
    Scene scene = outbox.scene(attempt.lane());
    Guard guard = attempt.call().guard();
    if (guard != null) {
      guard.check(scene.manifest());
    }
    switch (decide.apply(scene)) {
      case Decision.Done<?> done -> outbox.succeed(attempt, done.events(), done.result());
      case Decision.AfterJob<?, ?> waiting -> await(attempt, waiting);
      case Decision.AfterQuery<?, ?> waiting -> await(attempt, waiting);
    }
  }

  private <T> void await(Attempt attempt, Decision.AfterJob<T, ?> waiting) {
    CompletableFuture<T> result =
        ScopedValue.where(Jobs.FOR_CALL, attempt.call()).call(() -> lookups.start(waiting.job()));
    attempt.waitFor(result);
    var _ =
        result.whenComplete(
            (_, _) ->
                step(
                    attempt,
                    () -> decide(attempt, scene -> waiting.then().with(scene, result.join()))));
  }

  private <T> void await(Attempt attempt, Decision.AfterQuery<T, ?> waiting) {
    var query = new FutureTask<T>(() -> waiting.query().apply(lookups));
    attempt.waitFor(query);
    Runnable runAndGoOn =
        () -> {
          ScopedValue.where(Jobs.FOR_CALL, attempt.call()).run(query);
          step(
              attempt,
              () -> {
                if (query.state() == Future.State.FAILED) {
                  outbox.fail(attempt, Faults.of(query.exceptionNow()));
                } else {
                  decide(attempt, scene -> waiting.then().with(scene, query.resultNow()));
                }
              });
        };
    outbox.onceConfirmed(attempt.lane(), () -> connection.background().execute(runAndGoOn));
  }

  private void expire(Attempt attempt) {
    outbox.fail(
        attempt,
        new Failure(
            UNAVAILABLE,
            "The call was not finished by its deadline, so nothing changed. Try again."));
  }

  /** Forgets what is unconfirmed in some lanes. Their calls that stay open are decided afresh. */
  private void drop(Predicate<Lane.Id> which) {
    synchronized (replica) {
      outbox.drop(which);
      for (Attempt attempt :
          attempts.values().stream().filter(attempt -> which.test(attempt.lane())).toList()) {
        attempts.remove(attempt.call().id());
        attempt.close("dropped");
      }
    }
  }

  private boolean followsOpenRequest(Call call) {
    return replica
        .firstOfRequest(call)
        .filter(first -> !first.call().id().equals(call.id()))
        .isPresent();
  }

  private Share share(Lane.Id lane) {
    return new Share(lane.owner(), connection.topics().journal().partitionOf(lane.scene().value()));
  }

  private static boolean expired(Call call) {
    return System.currentTimeMillis() > call.deadline();
  }
}
