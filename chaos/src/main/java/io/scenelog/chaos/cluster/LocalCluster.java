package io.scenelog.chaos.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.testkit.Launcher;
import io.scenelog.testkit.ScratchFolders;
import java.io.IOException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The cluster of {@code docker-compose.yml}, with its commands and settings: three brokers, an S3
 * store, and some replicas of every role, each with a folder of its own. All start at once, in no
 * order.
 */
public final class LocalCluster implements AutoCloseable {
  public static final List<String> ROLES =
      List.of("gateway", "scene", "action", "reconstruct", "worker");

  private final Path home = ScratchFolders.create("scenelog-cluster");
  private final Map<String, List<Node>> nodes = new LinkedHashMap<>();
  private final List<URI> gateways = new ArrayList<>();
  private final Thread lastResort = new Thread(this::killAll);
  private final Compose compose = new Compose(home);
  private final BlobStore store;

  /**
   * Starts it, and returns when every process is ready.
   *
   * @param environment more variables for each of Scenelog's processes
   */
  public LocalCluster(int replicas, Map<String, String> environment) throws Exception {
    Runtime.getRuntime().addShutdownHook(lastResort);
    store = BlobStore.start(compose, home);
    nodes.put("s3", List.of(store.node()));
    nodes.put("broker", new ArrayList<>());
    for (int id = 0; id < 3; id++) {
      of("broker").add(Brokers.start(compose, id, home));
    }
    for (String role : ROLES) {
      nodes.put(role, new ArrayList<>());
      for (int replica = 0; replica < replicas; replica++) {
        of(role).add(start(role, role + "-" + replica, environment));
      }
    }
    all().forEach(Node::awaitReady);
  }

  /** Has every process's log. */
  public Path home() {
    return home;
  }

  public List<URI> gateways() {
    return gateways;
  }

  /** The processes of a role, or of "broker". */
  public List<Node> of(String role) {
    return Objects.requireNonNull(nodes.get(role));
  }

  /** An admin's token, as {@code scenelog token} prints it. */
  public String token() throws IOException {
    ProcessBuilder command =
        new Launcher(home).command(List.of("token", "agents", "--role", "admin"));
    command.environment().putAll(compose.secrets());
    return new String(command.start().getInputStream().readAllBytes(), UTF_8).strip();
  }

  public Cable blobCable() {
    return store.cable();
  }

  /** Makes a process that is down come back as a new replica would: with nothing. */
  public void wipe(Node node) {
    ScratchFolders.delete(home.resolve(node.name()).resolve("data"));
  }

  /** Leaves the logs. */
  @Override
  public void close() throws IOException {
    killAll();
    Runtime.getRuntime().removeShutdownHook(lastResort);
    store.cable().close();
    try (Stream<Path> entries = Files.list(home)) {
      entries.filter(Files::isDirectory).forEach(ScratchFolders::delete);
    }
  }

  private void killAll() {
    all().forEach(Node::kill);
  }

  private List<Node> all() {
    return nodes.values().stream().flatMap(List::stream).toList();
  }

  private Node start(String role, String name, Map<String, String> environment) throws IOException {
    int port = Ports.free();
    URI address = URI.create("http://127.0.0.1:" + port);
    if (role.equals("gateway")) {
      gateways.add(address);
    }
    ProcessBuilder command =
        new Launcher(Files.createDirectories(home.resolve(name))).command(compose.command(role));
    command.environment().putAll(compose.environment(role));
    command.environment().putAll(compose.secrets());
    command
        .environment()
        .putAll(Map.of("SCENELOG_PORT", Integer.toString(port), "SCENELOG_DATA", "data"));
    command.environment().putAll(environment);
    return new Node(name, command, home, () -> isReady(address));
  }

  private static boolean isReady(URI address) {
    try {
      URLConnection probe = address.resolve("/q/health/ready").toURL().openConnection();
      probe.setReadTimeout(5_000);
      probe.getInputStream().close();
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }
}
