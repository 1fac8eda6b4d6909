package io.scenelog.testkit;

import io.scenelog.broker.EmbeddedBroker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;

/**
 * One real broker for all the tests in a JVM: a container where a Docker engine answers, else the
 * embedded one. Tests keep apart by their topics' names.
 */
public final class TestKafka {
  private static final String IMAGE = "apache/kafka:4.1.2";
  private static final Map<String, String> CLIENT_PROPERTIES =
      dockerAnswers() ? container() : embedded();

  private TestKafka() {}

  public static Map<String, String> clientProperties() {
    return CLIENT_PROPERTIES;
  }

  /** Testcontainers is slow and loud in finding nothing, so it is asked only if there is a sign. */
  private static boolean dockerAnswers() {
    boolean installed =
        System.getenv("DOCKER_HOST") != null
            || Files.exists(Path.of("/var/run/docker.sock"))
            || Files.exists(
                Path.of(System.getProperty("user.home"), ".docker", "run", "docker.sock"));
    return installed && DockerClientFactory.instance().isDockerAvailable();
  }

  /** Testcontainers removes it when this JVM ends. */
  private static Map<String, String> container() {
    KafkaContainer kafka =
        new KafkaContainer(IMAGE).withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false");
    kafka.start();
    return Map.of("bootstrap.servers", kafka.getBootstrapServers());
  }

  private static Map<String, String> embedded() {
    Path folder = ScratchFolders.create("scenelog-kafka");
    EmbeddedBroker broker = EmbeddedBroker.start(folder);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  broker.close();
                  ScratchFolders.delete(folder);
                }));
    return broker.clientProperties();
  }
}
