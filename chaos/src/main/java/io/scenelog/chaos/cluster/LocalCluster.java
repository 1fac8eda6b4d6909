package io.scenelog.chaos.cluster;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.gateway.access.AccessRole;
import io.scenelog.gateway.access.Grant;
import io.scenelog.gateway.access.Tokens;
import io.scenelog.gateway.call.Caller;
import io.scenelog.testkit.Launcher;
import io.scenelog.testkit.ScratchFolders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The cluster of {@code docker-compose.yml}, with its commands and settings: three brokers, an S3
 * store behind a cable, and replicas of the roles, each with a folder of its own.
 */
public final class LocalCluster implements AutoCloseable {
  public static final List<String> ROLES =
      List.of("gateway", "scene", "action", "reconstruct", "worker");

  private static final int BROKERS = 3;
  private static final int PROBE_MILLIS = 2_000;

  private final Path home = ScratchFolders.create("scenelog-cluster");
  private final Map<String, List<Node>> nodes = new ConcurrentHashMap<>();
  private final Thread lastResort = new Thread(this::clearAway);
  private final Compose compose = new Compose(home);
  private final Tokens tokens =
      new Tokens(Objects.requireNonNull(compose.secrets().get("SCENELOG_TOKEN_KEY")));
  private final int storePort = Ports.free();
  private final Cable blobCable = new Cable(storePort);
  private final Map<String, String> environment;

  /**
   * Starts nothing yet.
   *
   * @param environment more variables for each of Scenelog's processes
   */
  public LocalCluster(Map<String, String> environment) throws IOException {
    this.environment = environment;
    compose.route("s3:8333", blobCable.port());
    Runtime.getRuntime().addShutdownHook(lastResort);
  }

  /** Starts everything at once, in no order, and returns when every process is ready. */
  public void start(int replicas) throws Exception {
    startStores(_ -> {});
    for (int replica = 0; replica < replicas; replica++) {
      for (String role : ROLES) {
        join(role, Map.of());
      }
    }
    awaitReady();
  }

  /** Starts the S3 store and the brokers, whose variables may be changed first. */
  public void startStores(Consumer<Map<String, String>> adjustBroker) throws Exception {
    of("s3").add(BlobStore.start(compose, storePort, home));
    for (int id = 0; id < BROKERS; id++) {
      of("broker").add(Brokers.start(compose, id, home, adjustBroker));
    }
    // Being asked is what makes its bucket.
    of("s3").getFirst().awaitReady();
  }

  /** Starts one more process in a role, with some variables of its own. */
  @CanIgnoreReturnValue
  public Node join(String role, Map<String, String> particular) throws IOException {
    String name = role + "-" + of(role).size();
    int port = Ports.free();
    ProcessBuilder command =
        new Launcher(Files.createDirectories(home.resolve(name))).command(compose.command(role));
    Stream.of(
            settings(role),
            Map.of("SCENELOG_PORT", Integer.toString(port), "SCENELOG_DATA", "data"),
            particular)
        .forEach(command.environment()::putAll);
    of(role).add(new Node(name, command, home, port, () -> saysReady(port)));
    return of(role).getLast();
  }

  /** The variables with which a process joins in a role. */
  public Map<String, String> settings(String role) throws IOException {
    var settings = new TreeMap<>(compose.environment(role));
    settings.putAll(compose.secrets());
    settings.putAll(environment);
    return settings;
  }

  public void awaitReady() {
    all().forEach(Node::awaitReady);
  }

  /** Has every process's log. */
  public Path home() {
    return home;
  }

  /** The processes of a role, of "broker" or of "s3". */
  public List<Node> of(String role) {
    return nodes.computeIfAbsent(role, _ -> new CopyOnWriteArrayList<>());
  }

  /** A token as {@code scenelog token} prints it. */
  public String token(String actor, AccessRole role) {
    Instant expires = Instant.now().plus(Duration.ofDays(30));
    return tokens.issue(new Caller(actor, new Grant(role, List.of(), expires)));
  }

  public Cable blobCable() {
    return blobCable;
  }

  /** Makes a process that is down come back as a new replica would: with nothing. */
  public void wipe(Node node) {
    ScratchFolders.delete(home.resolve(node.name()).resolve("data"));
  }

  /** Leaves the logs. */
  @Override
  public void close() throws IOException {
    clearAway();
    Runtime.getRuntime().removeShutdownHook(lastResort);
    blobCable.close();
  }

  private synchronized void clearAway() {
    all().forEach(Node::kill);
    try (Stream<Path> entries = Files.list(home)) {
      entries.filter(Files::isDirectory).forEach(ScratchFolders::delete);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Node> all() {
    return nodes.values().stream().flatMap(List::stream).toList();
  }

  private static boolean saysReady(int port) {
    try {
      URLConnection probe =
          URI.create("http://127.0.0.1:" + port + "/q/health/ready").toURL().openConnection();
      probe.setReadTimeout(PROBE_MILLIS);
      probe.getInputStream().close();
      return true;
    } catch (IOException notNow) {
      return false;
    }
  }
}
