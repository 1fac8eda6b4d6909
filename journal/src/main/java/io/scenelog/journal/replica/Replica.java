package io.scenelog.journal.replica;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.EndedCall;
import io.scenelog.contracts.log.Entry;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;
import io.scenelog.journal.Settled;
import io.scenelog.journal.Subscription;
import io.scenelog.journal.decide.Services;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Indexer;
import io.scenelog.journal.index.Key;
import io.scenelog.journal.index.Projection;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The fold of the journal. Of a call's outcomes it keeps the first that continues its service's
 * chain, so every replica keeps the same one, and two owners at once do no harm. Its monitor guards
 * the fold, and is also the lock under which calls are decided.
 */
public final class Replica {
  private static final System.Logger LOG = System.getLogger(Replica.class.getName());
  private static final Failure RESTORING =
      new Failure(
          UNAVAILABLE,
          "This scene is being restored, so nothing changed. If the restore was cut short, run it again.");
  private static final Key CHECKPOINT = Key.of("checkpoint");

  /** A restart reads again about this many records, or this many seconds' worth. */
  private static final int CHECKPOINT_RECORDS = 20_000;

  private static final Duration CHECKPOINT_AGE = Duration.ofSeconds(10);

  /**
   * A changed state is saved whole. Resting this many times as long as that took keeps its share of
   * a call's cost the same, however large the scene.
   */
  private static final int REST_FACTOR = 50;

  private final Indexer indexer;
  private final Services services;
  private final Codec codec;
  private final SceneStore scenes;
  private final List<ReplicaListener> listeners = new CopyOnWriteArrayList<>();
  private final OpenCalls open = new OpenCalls();
  private final Map<Integer, Long> positions = new ConcurrentHashMap<>();
  private final Object checkpointing = new Object();
  private final AtomicLong unsavedRecords = new AtomicLong();
  private volatile long savedAt = System.nanoTime();
  private volatile long savingTook;

  /** With the states saved beside it, all that is needed to go on from those positions. */
  private record Checkpoint(Map<Integer, Long> positions, List<OpenCall> open) {}

  public Replica(Index index, Services services, Codec codec, List<Projection> projections) {
    indexer =
        new Indexer(
            index, Stream.concat(Stream.of(new CallNumbers()), projections.stream()).toList());
    this.services = services;
    this.codec = codec;
    scenes = new SceneStore(index, services);
    index
        .get(CHECKPOINT, Checkpoint.class)
        .ifPresent(
            checkpoint -> {
              positions.putAll(checkpoint.positions());
              checkpoint.open().forEach(open::add);
            });
  }

  public SceneLog log(SceneName name) {
    return scenes.get(name);
  }

  public Indexer indexer() {
    return indexer;
  }

  /** The offset of the next record to fold from a partition. */
  public long position(int partition) {
    return positions.getOrDefault(partition, 0L);
  }

  /** The calls that have no outcome yet, oldest first. */
  public synchronized List<OpenCall> openCalls() {
    return open.all();
  }

  /** The oldest open call that has this call's {@code requestId}, if it has one. */
  public synchronized Optional<OpenCall> firstOfRequest(Call call) {
    return open.firstOfRequest(call);
  }

  public Subscription listen(ReplicaListener listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Folds one record. If storage fails it throws, and the same record can be given again. */
  public synchronized void fold(int partition, long offset, SceneName scene, byte[] record) {
    SceneLog log = scenes.get(scene);
    Failure damage = log.progress().damage();
    if (damage != null) {
      tell(listener -> listener.stopped(scene, damage));
    } else {
      try {
        fold(log, codec.decode(record), Sha256.hex(record));
      } catch (Codec.Damage e) {
        stop(log, e.getMessage() + " (partition " + partition + ", offset " + offset + ")");
      }
    }
    positions.put(partition, offset + 1);
    unsavedRecords.incrementAndGet();
  }

  public void checkpointIfDue() {
    long records = unsavedRecords.get();
    long rested = System.nanoTime() - savedAt;
    if (rested > REST_FACTOR * savingTook
        && (records >= CHECKPOINT_RECORDS || (records > 0 && rested > CHECKPOINT_AGE.toNanos()))) {
      checkpoint();
    }
  }

  /** Saves the fold. States are immutable, so the fold goes on while they are written. */
  public void checkpoint() {
    synchronized (checkpointing) {
      Checkpoint checkpoint;
      List<SceneLog> logs;
      long records;
      synchronized (this) {
        checkpoint = new Checkpoint(Map.copyOf(positions), openCalls());
        logs = scenes.unsaved();
        records = unsavedRecords.get();
      }
      indexer.catchUp();
      long start = System.nanoTime();
      scenes.save(logs, Map.of(CHECKPOINT, checkpoint));
      unsavedRecords.addAndGet(-records);
      savedAt = System.nanoTime();
      savingTook = savedAt - start;
    }
  }

  private void fold(SceneLog log, Entry entry, String hash) {
    if (log.restoring() && !(entry instanceof Entry.Restored)) {
      refuseOpenCalls(log.scene().name(), RESTORING);
      return;
    }
    switch (entry) {
      case Call call -> {
        if (firstDelivery(log, call)) {
          var opened = new OpenCall(call, hash);
          open.add(opened);
          tell(listener -> listener.opened(opened));
        }
      }
      case Outcome outcome -> judge(log, outcome, hash);
      case Entry.TurnedAway(Call call, Failure failure) -> {
        if (firstDelivery(log, call)) {
          settle(
              log,
              new Settled(
                  log.progress().settled() + 1, call, null, failure, log.scene(), log.scene()),
              hash);
        }
      }
      case Entry.Withdrawal(CallId id) ->
          open.find(id).ifPresent(call -> tell(listener -> listener.withdrawn(call)));
      case Entry.Restored restored -> restore(log, restored, hash);
      case Entry.Spilled _ -> throw new Codec.Damage("a record's blob names another blob");
    }
  }

  /** After a restart the index can be ahead of the fold, so a later number is no delivery yet. */
  private boolean firstDelivery(SceneLog log, Call call) {
    return open.find(call.id()).isEmpty()
        && (log.progress().isBefore(call.id())
            || CallNumbers.find(indexer.current(), call.scene(), call.id())
                .filter(number -> number <= log.progress().settled())
                .isEmpty());
  }

  private void judge(SceneLog log, Outcome outcome, String hash) {
    Outcome.Link link = outcome.link();
    Head head = log.head(link.owner());
    if (head.contradictedBy(link)) {
      throw new Codec.Damage(
          "the outcome of call "
              + outcome.callId()
              + " follows a record that is missing or altered");
    }
    OpenCall call = open.find(outcome.callId()).orElse(null);
    if (call != null && head.continuedBy(link) && call.hash().equals(link.call())) {
      Scene after = services.apply(log.scene(), link.owner(), outcome.events());
      settle(
          log.after(after, link.owner(), hash),
          new Settled(
              log.progress().settled() + 1,
              call.call(),
              outcome,
              outcome.failure(),
              log.scene(),
              after),
          hash);
    }
  }

  /** A restore starts only in a vacant scene, and then takes its archive's calls in their order. */
  private void restore(SceneLog log, Entry.Restored entry, String hash) {
    boolean first = entry.number() == 1;
    if (first ? !log.vacant(services) : !log.continuedBy(entry)) {
      return;
    }
    if (first) {
      refuseOpenCalls(log.scene().name(), RESTORING);
    }
    EndedCall ended = entry.ended();
    Outcome outcome = ended.outcome();
    Owner owner = outcome == null ? Owner.SCENE : outcome.link().owner();
    Scene before = first ? services.initial(log.scene().name()) : log.scene();
    Scene after = services.apply(before, owner, outcome == null ? List.of() : outcome.events());
    settle(
        log.after(after, owner, hash, entry),
        new Settled(
            log.progress().settled() + 1, ended.call(), outcome, ended.failure(), before, after),
        hash);
  }

  private void settle(SceneLog next, Settled settled, String hash) {
    indexer.add(settled);
    scenes.put(next.counting(settled.call().id()));
    open.remove(settled.call().id());
    tell(listener -> listener.settled(settled, hash));
  }

  private void stop(SceneLog log, String cause) {
    SceneName scene = log.scene().name();
    var damage =
        new Failure(
            UNAVAILABLE,
            "The journal of scene '"
                + scene
                + "' is damaged: "
                + cause
                + ". The scene is stopped and nothing changed. Restore a backup of it into a new data folder.");
    LOG.log(System.Logger.Level.ERROR, damage.detail());
    scenes.put(log.stopped(damage));
    refuseOpenCalls(scene, damage);
  }

  private void refuseOpenCalls(SceneName scene, Failure reason) {
    open.removeAllOf(scene);
    tell(listener -> listener.stopped(scene, reason));
  }

  private void tell(Consumer<ReplicaListener> news) {
    for (ReplicaListener listener : listeners) {
      try {
        news.accept(listener);
      } catch (RuntimeException | VirtualMachineError e) {
        LOG.log(System.Logger.Level.ERROR, "A listener to the journal failed", e);
      }
    }
  }
}
