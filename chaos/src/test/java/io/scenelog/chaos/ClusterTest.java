package io.scenelog.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.scenelog.chaos.agent.Gateways;
import io.scenelog.chaos.cluster.LocalCluster;
import io.scenelog.chaos.cluster.Node;
import io.scenelog.chaos.cluster.SecureListener;
import io.scenelog.chaos.fault.Fault;
import io.scenelog.chaos.fault.Nemesis;
import io.scenelog.gateway.access.AccessRole;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.blob.FolderBlobs;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.KafkaSettings;
import io.scenelog.testkit.Waiting;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The life of one cluster, as starting thirteen JVMs for each test would take too long. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Collector collector = new Collector();
  private final LocalCluster cluster =
      new LocalCluster(
          Map.of(
              "SCENELOG_JAVA_OPTIONS", Chaos.THRIFTY_JVM,
              "SCENELOG_SNAPSHOT_SECONDS", "2",
              "SCENELOG_LOG_CALLS", "true",
              "OTEL_EXPORTER_OTLP_ENDPOINT", collector.address(),
              "OTEL_BSP_SCHEDULE_DELAY", "1000"));
  private final SecureListener tls = new SecureListener(cluster.home());

  ClusterTest() throws IOException {}

  @AfterAll
  void stop() throws IOException {
    cluster.close();
    collector.close();
  }

  @Test
  @Order(1)
  void servicesStartBeforeKafkaAndTheGatewayIsReadyOnlyOnceEveryRoleIsThere() throws Exception {
    Node gateway = cluster.join("gateway", Map.of());
    Node action = cluster.join("action", Map.of());
    Waiting.until(
        "the service to wait", PATIENCE, () -> action.log().contains("Waiting for the cluster"));
    assertThat(action.ready()).isFalse();
    action.stop();
    action.restart();

    cluster.join("scene", Map.of());
    cluster.join("reconstruct", Map.of());
    cluster.startStores(tls::addTo);
    Waiting.until(
        "the gateway to miss a worker",
        PATIENCE,
        () -> gateway.log().contains("in the groups [workers]"));
    assertThat(gateway.ready()).isFalse();

    cluster.join("worker", Map.of());
    gateway.awaitReady();
    try (var gateways = new Gateways(cluster)) {
      assertThat(build(gateways, "first").attempts()).isOne();
    }
  }

  @Test
  @Order(2)
  void tracesAndLogsFollowACallThroughTheServices() throws InterruptedException {
    String callId;
    try (var gateways = new Gateways(cluster)) {
      callId = build(gateways, "traced").succeeded().get("callId").asText();
    }
    String trace = "00000000" + callId;
    Waiting.until("three spans", PATIENCE, () -> collector.trace(trace).size() >= 3);

    String root = callId.substring(8);
    assertThat(collector.trace(trace))
        .extracting(span -> span.service(), span -> span.id().equals(root), span -> span.parent())
        .containsOnly(
            tuple("scenelog-gateway", true, ""),
            tuple("scenelog-scene", false, root),
            tuple("scenelog-worker", false, root));
    assertThat(collector.trace(trace))
        .extracting(Collector.Span::name)
        .contains("gateway execute_script");
    for (String role : List.of("gateway", "scene", "worker")) {
      Waiting.until(
          role + " to log the call",
          PATIENCE,
          () -> first(role).log().contains("callId=" + callId));
    }
  }

  @Test
  @Order(3)
  void metricsShowLatencyByToolLagJobQueuesAndWorkerRestarts() {
    assertThat(
            metric(
                first("gateway"),
                "scenelog_calls_seconds_count{status=\"ok\",tool=\"execute_script\""))
        .isEqualTo(2);
    assertThat(metric(first("scene"), "scenelog_journal_lag")).isZero();
    assertThat(metric(first("scene"), "scenelog_calls_open")).isZero();
    Node worker = first("worker");
    assertThat(metric(worker, "scenelog_jobs_held")).isZero();
    assertThat(metric(worker, "scenelog_jobs_running")).isZero();
    assertThat(metric(worker, "scenelog_worker_restarts_total")).isZero();

    worker.handle().children().forEach(ProcessHandle::destroyForcibly);
    Waiting.until(
        "a restart to show", PATIENCE, () -> metric(worker, "scenelog_worker_restarts_total") > 0);
  }

  @Test
  @Order(4)
  void aWrongPasswordOrAnUntrustedCertificateIsRefusedWithItsCause(@TempDir Path folder)
      throws IOException {
    var wrongPassword = new HashMap<>(tls.clientProperties(cluster));
    wrongPassword.compute(
        "sasl.jaas.config",
        (_, login) -> String.valueOf(login).replace("password=\"", "password=\"x"));
    var untrusting = new HashMap<>(tls.clientProperties(cluster));
    untrusting.keySet().removeIf(name -> name.startsWith("ssl."));

    Map.of(wrongPassword, "Invalid username or password", untrusting, "certification path")
        .forEach(
            (properties, cause) ->
                assertThatThrownBy(
                        () ->
                            Connection.open(
                                new KafkaSettings(properties, "scenelog", "test"),
                                new FolderBlobs(folder),
                                Tracing.OFF))
                    .isNotInstanceOf(Connection.Unreachable.class)
                    .hasMessageContaining(cause));
  }

  @Test
  @Order(5)
  void replicasJoinOverTlsFromASnapshotAndOthersDrainUnderLoadWithNoError() throws Exception {
    Report report =
        workload(1)
            .under(
                cluster,
                _ -> {
                  double inSnapshot = awaitSnapshot();
                  joinOverTls();
                  double byNewOwner =
                      metric(cluster.of("scene").getLast(), "scenelog_calls_folded_total");
                  assertThat(byNewOwner)
                      .isLessThan(
                          metric(first("scene"), "scenelog_calls_folded_total") - inSnapshot / 2);

                  List<Node> leaving = List.of(first("gateway"), first("scene"), first("worker"));
                  leaving.forEach(node -> node.handle().destroy());
                  leaving.forEach(node -> node.handle().onExit().join());
                  leaving.forEach(Node::restart);
                  cluster.awaitReady();
                  return List.of();
                });

    report.print(System.out);
    assertThat(report.wrongs()).isEmpty();
    assertThat(report.errors()).isEmpty();
  }

  @Test
  @Order(6)
  void nothingIsLostOrDoubledUnderAFaultToEachKindOfProcess() throws Exception {
    Report report =
        workload(2).under(cluster, _ -> new Nemesis(cluster, 1).run(Nemesis.ESSENTIAL, 3));

    report.print(System.out);
    assertThat(report.wrongs()).isEmpty();
    assertThat(first("worker").log()).doesNotContain("SLF4J");
  }

  @Test
  @Order(7)
  void withoutTheFencingAFrozenOwnerDoesHarmAndTheCheckerFindsIt() throws Exception {
    Report report =
        workload(3)
            .under(
                cluster,
                gateways -> {
                  List<Fault> freeze = Chaos.freezeUnfenced(cluster);
                  long before = gateways.answered();
                  Waiting.until("more calls", PATIENCE, () -> gateways.answered() > before + 50);
                  return freeze;
                });

    assertThat(report.wrongs()).anyMatch(wrong -> wrong.contains("a write happened twice"));
  }

  /** Gives a number of calls that the latest snapshot holds. */
  private double awaitSnapshot() {
    Node owner = first("scene");
    Waiting.until(
        "some history", PATIENCE, () -> metric(owner, "scenelog_calls_folded_total") >= 60);
    double folded = metric(owner, "scenelog_calls_folded_total");
    // The next one may have been begun already.
    double wanted = metric(owner, "scenelog_snapshots_total") + 2;
    Waiting.until(
        "a snapshot", PATIENCE, () -> metric(owner, "scenelog_snapshots_total") >= wanted);
    return folded;
  }

  private void joinOverTls() throws IOException {
    Path properties =
        Files.write(
            cluster.home().resolve("secrets/tls.properties"),
            tls.clientProperties(cluster).entrySet().stream().map(Object::toString).toList());
    for (String role : LocalCluster.ROLES) {
      cluster.join(
          role,
          Map.of(
              "SCENELOG_KAFKA", tls.addresses(), "SCENELOG_KAFKA_CONFIG", properties.toString()));
    }
    cluster.awaitReady();
  }

  private static Workload workload(long seed) {
    return new Workload(seed, 12, 6, 3, Duration.ofMillis(500), 0.1);
  }

  private static Gateways.Answer build(Gateways gateways, String id) throws InterruptedException {
    return gateways.call(
        "ana",
        "bench",
        "execute_script",
        Map.of("code", "scene.add(box(1, 2, 3), {id: '" + id + "'});"));
  }

  private Node first(String role) {
    return cluster.of(role).getFirst();
  }

  private double metric(Node node, String series) {
    LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
    try {
      URLConnection scrape = node.address().resolve("/q/metrics").toURL().openConnection();
      scrape.setRequestProperty(
          "Authorization", "Bearer " + cluster.token("prometheus", AccessRole.ADMIN));
      try (InputStream text = scrape.getInputStream()) {
        String line =
            new String(text.readAllBytes(), UTF_8)
                .lines()
                .filter(each -> each.startsWith(series))
                .findFirst()
                .orElseThrow();
        return Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
