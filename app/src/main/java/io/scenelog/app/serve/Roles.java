package io.scenelog.app.serve;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.scenelog.app.shell.DataFolder;
import io.scenelog.app.shell.Installation;
import io.scenelog.broker.EmbeddedBroker;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.gateway.Readiness;
import io.scenelog.geometry.pool.WorkerPool;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import io.scenelog.journal.job.CachedJobs;
import io.scenelog.journal.job.FairTurns;
import io.scenelog.journal.job.JobIntake;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.KafkaSettings;
import io.scenelog.scene.output.OutputFolders;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Everything that runs behind the gateway. Parts stop in the reverse of the order they start in.
 */
final class Roles implements Readiness, AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Roles.class.getName());
  private static final String TOPIC_PREFIX = "scenelog";

  /** The data folder's lock makes this the embedded broker's only member. */
  private static final String ONLY_MEMBER = "local";

  /** How long a stopping process goes on with the calls and jobs that it has. */
  private static final Duration DRAIN = Duration.ofSeconds(20);

  /** How many of a worker's processes one actor's jobs always leave free. */
  private static final int KEPT_FOR_OTHERS = 2;

  private final Deque<AutoCloseable> running = new ArrayDeque<>();
  private final List<Readiness> needed = new ArrayList<>();
  private final List<Consumer<MeterRegistry>> meters = new ArrayList<>();
  private final Set<Role> roles;
  private final Optional<Journal> journal;
  private final Optional<JobIntake> intake;
  private Supplier<Optional<Failure>> admission = Optional::empty;
  private final Optional<Traffic> traffic;
  private volatile boolean draining;

  Roles(DataFolder folder, Optional<Cluster> cluster, int jobsAtOnce) {
    running.push(folder);
    roles = cluster.map(Cluster::roles).orElse(EnumSet.allOf(Role.class));
    Blobs blobs =
        cluster
            .map(shared -> Blobs.open(shared.blobs(), folder.root()))
            .orElseGet(() -> new FolderBlobs(folder.root()));
    blobs.dropDamagedCopies();
    traffic = cluster.filter(_ -> roles.contains(Role.GATEWAY)).map(_ -> new Traffic());
    // The workers come first, to warm up while the broker starts.
    Optional<WorkerPool> workers =
        roles.contains(Role.WORKER)
            ? Optional.of(
                keep(WorkerPool.start(Installation.workerHome(), blobs.location(), jobsAtOnce)))
            : Optional.empty();
    Connection kafka =
        cluster.isPresent() ? join(cluster.get(), folder, blobs) : embed(folder, blobs);
    journal =
        roles.equals(Set.of(Role.WORKER))
            ? Optional.empty()
            : Optional.of(follow(kafka, folder, cluster));
    intake = workers.map(pool -> work(kafka, pool, cluster.isPresent()));
    keep(CacheTrimmer.start(blobs));
  }

  /** The journal, if this process is a gateway to it. */
  Optional<Journal> served() {
    return journal.filter(_ -> roles.contains(Role.GATEWAY));
  }

  /** The requests to watch, if a load balancer may be sending them. */
  Optional<Traffic> traffic() {
    return traffic;
  }

  void measureIn(MeterRegistry registry) {
    meters.forEach(meter -> meter.accept(registry));
  }

  @Override
  public boolean ready() {
    return !draining && needed.stream().allMatch(Readiness::ready);
  }

  /**
   * Says that it is no longer ready, and finishes what it has: calls first, as they may need its
   * workers.
   */
  void drain() {
    draining = true;
    long giveUp = System.nanoTime() + DRAIN.toNanos();
    traffic.ifPresent(
        requests -> {
          requests.sendElsewhere();
          await(requests::hasCeased, giveUp);
        });
    journal.ifPresent(open -> await(() -> open.callsAwaited() == 0, giveUp));
    intake.ifPresent(
        jobs -> {
          jobs.stopTaking();
          await(() -> jobs.held() == 0, giveUp);
        });
  }

  @Override
  public void close() {
    while (!running.isEmpty()) {
      try {
        running.pop().close();
      } catch (Exception e) {
        LOG.log(System.Logger.Level.WARNING, "A part of the server did not stop cleanly", e);
      }
    }
  }

  private Connection embed(DataFolder folder, Blobs blobs) {
    EmbeddedBroker broker = keep(EmbeddedBroker.start(folder.kafka()));
    var room = new DiskRoom(folder.root(), broker);
    needed.add(room);
    admission = room::objection;
    keep(room.tend());
    Connection kafka =
        keep(
            Connection.open(
                new KafkaSettings(broker.clientProperties(), TOPIC_PREFIX, ONLY_MEMBER),
                blobs,
                tracing()));
    kafka.appendOnlyIf(room::fitsRecord);
    return kafka;
  }

  private Connection join(Cluster cluster, DataFolder folder, Blobs blobs) {
    Connection kafka =
        keep(
            ClusterWatch.connectPatiently(
                new KafkaSettings(cluster.kafka(), TOPIC_PREFIX, folder.member()),
                blobs,
                tracing()));
    needed.add(keep(new ClusterWatch(kafka, cluster.roles())));
    return kafka;
  }

  private Tracing tracing() {
    Tracing traces = CallTraces.wanted() ? keep(new CallTraces(roles)) : Tracing.OFF;
    return CallLog.wanted() ? new CallLog(traces) : traces;
  }

  private Journal follow(Connection kafka, DataFolder folder, Optional<Cluster> cluster) {
    var wiring = new Wiring(cluster.isPresent() ? Optional.empty() : Optional.of(folder.output()));
    Journal opened =
        keep(Journal.open(kafka, folder.index(), wiring.services(), wiring.projections()));
    Set<Owner> decides =
        roles.stream().flatMap(role -> role.owner().stream()).collect(Collectors.toSet());
    var folded = new LongAdder();
    var _ = opened.follow(_ -> folded.increment());
    counter(
        "scenelog.calls.folded", "Calls that this process has read from the journal", folded::sum);
    if (cluster.isPresent()) {
      opened.joinCluster(decides, cluster.get().snapshotEvery());
      counter(
          "scenelog.snapshots",
          "Snapshots that this process has published",
          opened::snapshotsPublished);
    } else {
      opened.admitBy(admission);
      keep(OutputFolders.start(opened, folder.output()));
      opened.start(decides);
    }
    needed.add(opened::ready);
    gauge(
        "scenelog.journal.lag",
        "Records of the journal that this replica has yet to read",
        opened::lag);
    gauge(
        "scenelog.calls.open", "Calls of any process that have no outcome yet", opened::callsOpen);
    return opened;
  }

  private JobIntake work(Connection kafka, WorkerPool pool, boolean clustered) {
    // A single server has no other worker to leave jobs to, so they wait here for a child.
    BooleanSupplier able = () -> !clustered || pool.ready();
    JobIntake jobs =
        keep(
            JobIntake.startWhen(
                able,
                kafka,
                new CachedJobs(
                    new FairTurns(pool, Math.max(1, pool.capacity() - KEPT_FOR_OTHERS)),
                    kafka.blobs(),
                    pool.build())));
    needed.add(() -> jobs.ready() && able.getAsBoolean());
    gauge("scenelog.jobs.held", "Jobs that are running or queued in this worker", jobs::held);
    gauge("scenelog.jobs.running", "Jobs that are running in this worker", pool::running);
    counter("scenelog.worker.restarts", "Child processes that died or were killed", pool::restarts);
    return jobs;
  }

  private void gauge(String name, String description, Supplier<Number> value) {
    meters.add(registry -> Gauge.builder(name, value).description(description).register(registry));
  }

  private void counter(String name, String description, LongSupplier count) {
    meters.add(
        registry ->
            FunctionCounter.builder(name, count, LongSupplier::getAsLong)
                .description(description)
                .register(registry));
  }

  private static void await(BooleanSupplier done, long giveUp) {
    while (!done.getAsBoolean() && System.nanoTime() - giveUp < 0) {
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  private <T extends AutoCloseable> T keep(T part) {
    running.push(part);
    return part;
  }
}
