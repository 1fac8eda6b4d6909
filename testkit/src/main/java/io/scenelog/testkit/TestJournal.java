package io.scenelog.testkit;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import io.scenelog.journal.decide.Service;
import io.scenelog.journal.index.Projection;
import io.scenelog.journal.job.JobIntake;
import io.scenelog.journal.job.JobRunner;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.KafkaSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A journal in this JVM, on the real broker and on topics of its own, for testing services without
 * a gateway.
 */
public final class TestJournal implements AutoCloseable {
  private static final Duration START = Duration.ofSeconds(60);
  private static final AtomicInteger NUMBERS = new AtomicInteger();

  private final String topicPrefix;
  private final Path folder;
  private final Parts parts;
  private final Connection connection;
  private final Journal journal;
  private final @Nullable JobIntake intake;

  /** What a process runs. */
  public record Parts(
      List<Service<?>> services, List<Projection> projections, Function<Blobs, JobRunner> worker) {}

  private TestJournal(
      String topicPrefix, Path folder, Parts parts, String member, boolean decides) {
    this.topicPrefix = topicPrefix;
    this.folder = folder;
    this.parts = parts;
    connection =
        Connection.open(
            new KafkaSettings(TestKafka.clientProperties(), topicPrefix, member),
            new FolderBlobs(folder),
            Tracing.OFF);
    journal =
        Journal.open(
            connection, folder.resolve("index-" + member), parts.services(), parts.projections());
    journal.start(
        decides
            ? parts.services().stream().map(Service::owner).collect(Collectors.toSet())
            : Set.of());
    intake = decides ? JobIntake.start(connection, parts.worker().apply(connection.blobs())) : null;
    Waiting.until(
        "the journal to be ready",
        START,
        () -> journal.ready() && (intake == null || intake.ready()));
  }

  public static TestJournal start(Path folder, Parts parts) {
    return new TestJournal("test" + NUMBERS.incrementAndGet(), folder, parts, "first", true);
  }

  /**
   * Another process on the same journal and blobs. Under the name of one that has closed, it has
   * that one's index.
   */
  public TestJournal join(String member, boolean decides) {
    return new TestJournal(topicPrefix, folder, parts, member, decides);
  }

  public Journal journal() {
    return journal;
  }

  public Connection connection() {
    return connection;
  }

  /** A scene that nobody has used, as the actor "ana". */
  public TestScene newScene() {
    return new TestScene(journal, new SceneName("scene-" + NUMBERS.incrementAndGet()), "ana");
  }

  @Override
  public void close() {
    if (intake != null) {
      intake.close();
    }
    journal.close();
    connection.close();
  }
}
