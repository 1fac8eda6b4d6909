package io.scenelog.app.serve;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;

import io.scenelog.app.shell.Addresses;
import io.scenelog.app.shell.DataFolder;
import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.Installation;
import io.scenelog.app.shell.UserFolders;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.gateway.GatewaySettings;
import io.scenelog.geometry.pool.WorkerPool;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Checks its options, takes the data folder and the port, and runs the server. */
@Command(
    name = "serve",
    description = "Run the server, on an embedded Kafka broker or as a part of a cluster.",
    footer =
        """
          scenelog serve --demo
          scenelog serve --port 8000 --data ./data --workspace ./parts
          scenelog serve --host 0.0.0.0 --public-url https://cad.example.com\
        """)
public final class ServeCommand implements Callable<Integer> {
  private static final int LAST_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      defaultValue = "${env:SCENELOG_PORT:-" + Addresses.USUAL_PORT + "}",
      description = "The port to listen on; 0 takes a free one (SCENELOG_PORT, else 7420).")
  private int port;

  @Option(
      names = "--host",
      paramLabel = "HOST",
      defaultValue = "${env:SCENELOG_HOST:-" + Addresses.LOOPBACK + "}",
      description = "The address to listen on (SCENELOG_HOST, else 127.0.0.1).")
  private String host = "";

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Where scenes are kept (SCENELOG_DATA, else ~/.local/share/scenelog).")
  private Path data = UserFolders.data();

  @Option(
      names = "--workspace",
      paramLabel = "DIR",
      defaultValue = "${env:SCENELOG_WORKSPACE:-.}",
      description = "The folder that tools may read and write (SCENELOG_WORKSPACE, else this one).")
  private Path workspace = Path.of("");

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      defaultValue = "${env:SCENELOG_PUBLIC_URL}",
      description =
          "The address by which others reach the server, behind a proxy (SCENELOG_PUBLIC_URL).")
  private @Nullable URI publicUrl;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      defaultValue = "${env:SCENELOG_JOBS}",
      description =
          "How many geometry jobs may run at once, each in a process of up to 4 GB (SCENELOG_JOBS, else the cores and four more).")
  private @Nullable Integer jobs;

  @Mixin private AccessOptions accessOptions = new AccessOptions();
  @Mixin private ClusterOptions clusterOptions = new ClusterOptions();

  @Option(
      names = "--demo",
      defaultValue = "${env:SCENELOG_DEMO:-false}",
      description = "Build an example assembly in the scene 'demo' (SCENELOG_DEMO).")
  private boolean demo;

  @Override
  public Integer call() throws IOException {
    InetAddress address = address();
    Refusal.check(port >= 0 && port <= LAST_PORT, "--port must be from 0 to %d.", LAST_PORT);
    Refusal.check(
        Files.isDirectory(workspace),
        "The workspace %s is not a folder. Make it, or give another --workspace.",
        workspace);
    int jobsAtOnce = Objects.requireNonNullElseGet(jobs, WorkerPool::usualCapacity);
    Refusal.check(jobsAtOnce >= 1, "--jobs must be 1 or more.");
    Optional<URI> reachedAt =
        Optional.ofNullable(publicUrl).map(url -> Addresses.origin("--public-url", url));

    Optional<Cluster> cluster = clusterOptions.cluster();

    DataFolder folder = DataFolder.claim(data);
    int listensOn = freePort(address);
    Optional<GatewaySettings.Access> access =
        accessOptions.access(
            address, reachedAt.orElse(Addresses.of(Addresses.LOOPBACK, listensOn)), folder.root());
    var settings =
        new GatewaySettings(
            host,
            listensOn,
            reachedAt,
            workspace.toRealPath(),
            folder.root(),
            cluster.isPresent() ? Optional.empty() : Optional.of(folder.output()),
            Installation.viewer(),
            access);
    Server.run(folder, cluster, jobsAtOnce, settings, demo);
    return Exit.DONE;
  }

  private InetAddress address() {
    try {
      return InetAddress.getAllByName(host)[0];
    } catch (UnknownHostException e) {
      throw new Refusal(
          ErrorCode.INVALID_ARGUMENT,
          "'%s' is not an address of this machine. Use --host 127.0.0.1.",
          host);
    }
  }

  /** Tried here, so that the answer comes at once and not after the broker has started. */
  private int freePort(InetAddress address) throws IOException {
    try (ServerSocket trial = new ServerSocket()) {
      trial.bind(new InetSocketAddress(address, port));
      return trial.getLocalPort();
    } catch (BindException e) {
      throw new Refusal(
          CONFLICT,
          "Cannot listen on port %d: %s. Give another --port, or stop the program that has it.",
          port,
          e.getMessage());
    }
  }
}
