package io.scenelog.journal;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Entry;
import io.scenelog.contracts.log.Guard;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.journal.archive.Archives;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Decider;
import io.scenelog.journal.decide.Lookups;
import io.scenelog.journal.decide.Membership;
import io.scenelog.journal.decide.Requests;
import io.scenelog.journal.decide.Service;
import io.scenelog.journal.decide.Services;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Projection;
import io.scenelog.journal.index.Snapshots;
import io.scenelog.journal.job.Jobs;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.replica.Codec;
import io.scenelog.journal.replica.Follower;
import io.scenelog.journal.replica.Replica;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One process's hold on the journal. It keeps a replica of every scene, so reads and live feeds are
 * local and a new owner can decide at once; consumer groups share out who decides.
 */
public final class Journal implements AutoCloseable {
  private static final Duration TICK = Duration.ofSeconds(1);
  private static final Duration INDEX_EVERY = Duration.ofMillis(40);

  private final Connection connection;
  private final Index index;
  private final Snapshots snapshots;
  private final Jobs jobs;
  private final Replica replica;
  private final Follower follower;
  private final Decider decider;
  private final Caller caller;
  private final Archives archives;
  private final List<Membership> memberships = new CopyOnWriteArrayList<>();
  private final AtomicLong snapshotsPublished = new AtomicLong();
  private final List<Loop> chores = new ArrayList<>();

  private Journal(
      Connection connection,
      Index index,
      Snapshots snapshots,
      Services services,
      List<Projection> projections) {
    this.connection = connection;
    this.index = index;
    this.snapshots = snapshots;
    var codec = new Codec(connection.blobs());
    jobs = new Jobs(connection);
    replica =
        new Replica(
            index,
            services,
            codec,
            Stream.concat(Stream.of(new Requests()), projections.stream()).toList());
    follower = new Follower(connection, replica);
    decider = new Decider(connection, replica, codec, services, new Lookups(this, services));
    caller = new Caller(connection, codec);
    archives = new Archives(connection, services, replica, new Lookups(this, services)::catchUp);
    replica.listen(decider);
    replica.listen(caller);
  }

  /**
   * Opens the replica. Nothing is read or decided until {@link #start}.
   *
   * @param indexFolder holds projections only, and is rebuilt if it is missing or is another
   *     journal's
   */
  public static Journal open(
      Connection connection,
      Path indexFolder,
      List<Service<?>> services,
      List<Projection> projections) {
    String journalId = connection.topics().journalId();
    var snapshots = new Snapshots(connection.blobs(), indexFolder, journalId);
    snapshots.fetchIfNew();
    return new Journal(
        connection,
        Index.open(indexFolder, journalId),
        snapshots,
        new Services(services),
        projections);
  }

  /** Follows the journal, and takes a share of the scenes for each of those services. */
  public void start(Set<Owner> decides) {
    start(decides, () -> true);
  }

  private void start(Set<Owner> decides, BooleanSupplier mayJoin) {
    follower.start();
    for (Owner owner : decides) {
      memberships.add(new Membership(connection, owner, follower::catchUp, mayJoin, decider));
    }
    chores.add(
        Loop.every(
            "journal-deadlines",
            TICK,
            () -> {
              decider.sweep();
              caller.sweep();
              follower.probe();
            }));
    chores.add(Loop.every("journal-index", INDEX_EVERY, replica.indexer()::catchUp));
    chores.add(Loop.every("journal-checkpoints", TICK, replica::checkpointIfDue));
  }

  /**
   * Starts as one of many. It asks for a share only once it is current, as those scenes would wait
   * for it meanwhile, and whenever it owns the first partition's it puts snapshots in the blob
   * store.
   */
  public void joinCluster(Set<Owner> decides, Duration snapshotEvery) {
    start(decides, follower::current);
    chores.add(
        Loop.every(
            "journal-snapshots",
            snapshotEvery,
            () -> {
              if (decider.ownsFirstShare()) {
                publishSnapshot();
              }
            }));
  }

  /** Appends no new call while there is an objection, and answers with it instead. */
  public void admitBy(Supplier<Optional<Failure>> objection) {
    caller.admitBy(objection);
  }

  public void publishSnapshot() {
    replica.checkpoint();
    snapshots.publish(index);
    snapshotsPublished.incrementAndGet();
  }

  public long snapshotsPublished() {
    return snapshotsPublished.get();
  }

  /** How many records the replica was behind when it last looked. */
  public long lag() {
    return follower.lag();
  }

  /** How many calls, of any process, have no outcome yet. */
  public int callsOpen() {
    return replica.openCalls().size();
  }

  /** How many of this process's calls have not been answered yet. */
  public int callsAwaited() {
    return caller.awaited();
  }

  /** Whether the replica is current, and this process holds its share of the scenes. */
  public boolean ready() {
    return follower.current()
        && connection.mailbox().ready()
        && memberships.stream().allMatch(Membership::settled);
  }

  public Call newCall(
      SceneName scene,
      String actor,
      ToolSpec tool,
      JsonNode arguments,
      @Nullable String requestId,
      @Nullable Guard guard) {
    long now = System.currentTimeMillis();
    return new Call(
        CallId.next(),
        scene,
        actor,
        tool.name(),
        arguments,
        requestId,
        guard,
        now,
        now + tool.tool().seconds() * 1000L,
        connection.mailbox().address());
  }

  /**
   * Appends a call, and gives its reply once the outcome is durable, or {@code unavailable} at its
   * deadline. Cancel it when the caller has gone. It completes on the journal's own thread.
   */
  public CompletableFuture<Reply> submit(Call call) {
    return caller.submit(call);
  }

  /** Puts a call that the gateway refused on record. */
  public CompletableFuture<Void> turnAway(
      SceneName scene, String actor, String tool, JsonNode argumentsAsSent, Failure failure) {
    long now = System.currentTimeMillis();
    return caller.append(
        scene,
        new Entry.TurnedAway(
            new Call(CallId.next(), scene, actor, tool, argumentsAsSent, null, null, now, now, ""),
            failure));
  }

  /** A scene as far as it has been read back. */
  public Scene scene(SceneName name) {
    return replica.log(name).scene();
  }

  /** Completes once the replica holds all that was durable when this was called. */
  public CompletableFuture<Void> catchUp() {
    return follower
        .catchUp()
        .exceptionally(
            _ -> {
              throw new Refusal(
                  UNAVAILABLE, "Kafka does not answer, so nothing changed. Try again.");
            });
  }

  /**
   * Tells of each call as it settles, in order, on the journal's thread: a listener must not block.
   */
  public Subscription follow(Consumer<Settled> listener) {
    return replica.listen((settled, _) -> listener.accept(settled));
  }

  public Archives archives() {
    return archives;
  }

  /** The projections, with every call that has been read back. */
  public Index index() {
    return replica.indexer().current();
  }

  public Blobs blobs() {
    return connection.blobs();
  }

  /** Has a worker run a job. It fails with a {@code Refusal}; cancelling it stops the job. */
  public <R> CompletableFuture<R> run(Job<R> job) {
    return jobs.run(job);
  }

  @Override
  public void close() {
    memberships.forEach(Membership::close);
    chores.forEach(Loop::close);
    follower.close();
    caller.close();
    try (index) {
      replica.checkpoint();
    }
  }
}
