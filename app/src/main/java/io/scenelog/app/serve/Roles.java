package io.scenelog.app.serve;

import io.scenelog.action.ActionService;
import io.scenelog.app.shell.DataFolder;
import io.scenelog.app.shell.Installation;
import io.scenelog.broker.EmbeddedBroker;
import io.scenelog.contracts.file.FileNames;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.gateway.GatewayProjections;
import io.scenelog.gateway.Readiness;
import io.scenelog.geometry.pool.WorkerPool;
import io.scenelog.journal.Journal;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import io.scenelog.journal.decide.Service;
import io.scenelog.journal.index.Projection;
import io.scenelog.journal.job.CachedJobs;
import io.scenelog.journal.job.JobIntake;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.KafkaSettings;
import io.scenelog.scene.SceneService;
import io.scenelog.scene.output.OutputFolders;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/**
 * Everything that runs behind the gateway. Parts stop in the reverse of the order they start in.
 */
final class Roles implements Readiness, AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Roles.class.getName());
  private static final String TOPIC_PREFIX = "scenelog";

  /** The data folder's lock makes this the embedded broker's only member. */
  private static final String MEMBER = "local";

  private final Deque<AutoCloseable> running = new ArrayDeque<>();
  private final List<Readiness> needed = new ArrayList<>();
  private final ActionService actions = new ActionService();
  private final Journal journal;

  Roles(DataFolder folder) {
    running.push(folder);
    Blobs blobs = new FolderBlobs(folder.root());
    // The workers come first, to warm up while the broker starts.
    WorkerPool workers = keep(WorkerPool.start(Installation.workerHome(), blobs.location()));
    EmbeddedBroker broker = keep(EmbeddedBroker.start(folder.kafka()));
    Connection kafka =
        keep(
            Connection.open(
                new KafkaSettings(broker.clientProperties(), TOPIC_PREFIX, MEMBER), blobs));

    journal = keep(Journal.open(kafka, folder.index(), services(folder), projections()));
    keep(OutputFolders.start(journal, folder.output()));
    journal.start(EnumSet.of(Owner.SCENE, Owner.ACTION));
    JobIntake jobs = keep(JobIntake.start(kafka, new CachedJobs(workers, blobs, workers.build())));
    keep(CacheTrimmer.start(blobs));

    needed.add(journal::ready);
    needed.add(jobs::ready);
  }

  private List<Service<?>> services(DataFolder folder) {
    List<Service<?>> services = new ArrayList<>();
    services.add(
        new SceneService(scene -> Optional.of(FileNames.sceneFolder(folder.output(), scene))));
    services.add(actions);
    return services;
  }

  private List<Projection> projections() {
    List<Projection> projections = new ArrayList<>();
    projections.addAll(SceneService.projections());
    projections.addAll(GatewayProjections.all());
    projections.addAll(actions.projections());
    return projections;
  }

  Journal journal() {
    return journal;
  }

  @Override
  public boolean ready() {
    return needed.stream().allMatch(Readiness::ready);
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

  private <T extends AutoCloseable> T keep(T part) {
    running.push(part);
    return part;
  }
}
