package io.scenelog.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.Percent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The built server as a process of its own, on a free port and in temporary folders. */
public final class ServerProcess implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final Launcher launcher = new Launcher(ScratchFolders.create("scenelog-server"));
  private final int port = Launcher.freePort();
  private final List<String> options;
  private final String javaOptions;
  private Process process;

  /** An answer to a call. */
  public record Response(int status, JsonNode body) {}

  private ServerProcess(List<String> options, String javaOptions) {
    this.javaOptions = javaOptions;
    this.options = options;
    process = launch();
  }

  /** Returns once it is ready. */
  public static ServerProcess start(String... options) {
    return ready(new ServerProcess(List.of(options), ""));
  }

  /** The same, with no more heap than that, such as {@code 256m}. It exits if it runs out. */
  public static ServerProcess startWithHeap(String size) {
    return ready(new ServerProcess(List.of(), " -Xmx" + size));
  }

  private static ServerProcess ready(ServerProcess server) {
    server.awaitReady();
    return server;
  }

  /**
   * One server for all the tests in a JVM, which keep apart by their scenes and leave it running.
   */
  public static ServerProcess shared() {
    return Shared.SERVER;
  }

  public URI address() {
    return URI.create("http://127.0.0.1:" + port);
  }

  /** Runs commands as the user who owns this server, and so finds it without being told. */
  public Launcher launcher() {
    return launcher;
  }

  public Path data() {
    return launcher.home().resolve("share/scenelog");
  }

  public Path workspace() {
    return launcher.home().resolve("workspace");
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  /** All that it has printed, over all its runs. */
  public String log() {
    try {
      return Files.readString(logFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The result of a call that must succeed. The arguments are anything that becomes JSON. */
  public JsonNode call(String scene, String tool, Object arguments) {
    return succeeded(tool, send(scene, "tester", tool, arguments));
  }

  /** Throws {@link UncheckedIOException} if the server dies before it answers. */
  public Response send(String scene, String actor, String tool, Object arguments) {
    return json(
        request(scenePath(scene) + "/tools/" + tool)
            .header("Content-Type", "application/json")
            .header("Scenelog-Actor", actor)
            .POST(BodyPublishers.ofByteArray(Json.bytes(arguments))));
  }

  /** Gives the name back, for an {@code inputPath}. */
  public String upload(String scene, String name, byte[] content) {
    succeeded(
        name,
        json(
            request(scenePath(scene) + "/files/" + Percent.encodePath(name))
                .PUT(BodyPublishers.ofByteArray(content))));
    return name;
  }

  /** Gets a path, or a result's {@code url}. */
  public HttpResponse<byte[]> get(String path) {
    return exchange(request(path));
  }

  /** As {@code kill -9} does. The workers must notice by themselves. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  /** Asks it to stop, as {@code kill} does, and waits until it has. */
  public void stop() {
    process.destroy();
    Waiting.until("the server to stop", PATIENCE, () -> !process.isAlive());
  }

  /** Starts it again on the same port and data, after killing it if it still runs. */
  public void restart() {
    kill();
    process = launch();
    awaitReady();
  }

  @Override
  public void close() {
    List<ProcessHandle> workers = process.descendants().toList();
    kill();
    workers.forEach(ProcessHandle::destroyForcibly);
    ScratchFolders.delete(launcher.home());
  }

  private Process launch() {
    var arguments =
        new ArrayList<>(
            List.of(
                "serve", "--port", Integer.toString(port), "--workspace", workspace().toString()));
    arguments.addAll(options);
    try {
      Files.createDirectories(workspace());
      ProcessBuilder command = launcher.command(arguments);
      command.environment().merge("SCENELOG_JAVA_OPTIONS", javaOptions, String::concat);
      return command
          .redirectErrorStream(true)
          .redirectOutput(Redirect.appendTo(logFile().toFile()))
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void awaitReady() {
    try {
      Waiting.until("the server to be ready", PATIENCE, () -> !process.isAlive() || ready());
    } catch (AssertionError late) {
      kill();
    }
    if (!process.isAlive()) {
      throw new AssertionError("The server did not become ready. It printed:\n" + log());
    }
  }

  private boolean ready() {
    try {
      return get("/q/health/ready").statusCode() == 200;
    } catch (UncheckedIOException notListening) {
      return false;
    }
  }

  private Path logFile() {
    return launcher.home().resolve("server.log");
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(address().resolve(path)).timeout(PATIENCE);
  }

  private static String scenePath(String scene) {
    return "/api/scenes/" + Percent.encode(scene);
  }

  private static JsonNode succeeded(String what, Response response) {
    if (response.status() >= 300) {
      throw new AssertionError(what + " failed: " + response.body());
    }
    return response.body();
  }

  private static Response json(HttpRequest.Builder request) {
    HttpResponse<byte[]> response = exchange(request);
    return new Response(response.statusCode(), Json.read(response.body(), JsonNode.class));
  }

  private static HttpResponse<byte[]> exchange(HttpRequest.Builder request) {
    try {
      return HTTP.send(request.build(), BodyHandlers.ofByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static final class Shared {
    static final ServerProcess SERVER = start();

    static {
      Runtime.getRuntime().addShutdownHook(new Thread(SERVER::close));
    }
  }
}
