package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.scenelog.app.Scenelog;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.Percent;
import io.scenelog.testkit.Launcher;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerConfig;

/** Follows one page's examples in order, in a folder and a scene of that page's own. */
final class ManualReader implements AutoCloseable {
  private static final Pattern SERVE = Pattern.compile("(?:\\./)?scenelog serve *(.*)\\n");

  /**
   * What cannot run inside one test. The suite is the first; StrangerTest runs the package's page,
   * and the chaos module's tests read the Compose file and the manifests, and run a cluster.
   */
  private static final Pattern ELSEWHERE =
      Pattern.compile(
          "((\\./scenelog (test|bench|chaos|package)|tar -xzf|scenelog-[0-9.]+/bin/|docker |kubectl ).*\\n)+");

  /** Stand-ins launch what two clients are told to launch, and curl fails if it is refused. */
  private static final String PRELUDE =
      """
      set -o pipefail
      launch_client() {
        while [ "$1" != -- ]; do shift; done
        shift
        echo '{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}' | "$@" | grep -c get_scene
      }
      claude() { launch_client "$@"; }
      codex() { launch_client "$@"; }
      curl() { command curl --silent --fail-with-body "$@"; }
      """;

  private final String scene;
  private final Path folder;
  private final ServerProcess demo;
  private ServerProcess server;

  ManualReader(Page page, Path folder, ServerProcess demo) throws IOException {
    this.scene = "page " + page.name();
    this.folder = folder;
    this.demo = demo;
    this.server = demo;
    Files.createDirectory(folder.resolve("docs"));
    Files.writeString(folder.resolve("scenelog"), "#!/bin/sh\nexec \"$LAUNCHER\" \"$@\"\n")
        .toFile()
        .setExecutable(true);
  }

  /** The options of an example that starts a server. */
  static Optional<String[]> serveOptions(Page.Example example) {
    Matcher serve = SERVE.matcher(example.code());
    return serve.matches()
        ? Optional.of(
            Arrays.stream(serve.group(1).split(" "))
                .filter(word -> !word.isEmpty())
                .toArray(String[]::new))
        : Optional.empty();
  }

  void follow(Page.Example example) throws Exception {
    String code = example.code().replace(":7420", ":" + server.address().getPort());
    switch (example.language()) {
      case "sh" -> {
        if (serveOptions(example).isPresent()) {
          serve(serveOptions(example).get());
        } else if (!ELSEWHERE.matcher(code).matches()) {
          type(code);
        }
      }
      case "js" ->
          assertThat(server.call(scene, "execute_script", Map.of("code", code)).path("bodies"))
              .isNotEmpty()
              .allMatch(body -> body.path("valid").asBoolean());
      case "json" -> send(code);
      case "java" -> assertIsInTheSource(code);
      case "properties" -> assertAreKafkaSettings(code);
      case "text" -> {}
      default ->
          fail("Mark each block with a language that is run here, or else as text:\n" + code);
    }
  }

  @Override
  public void close() {
    if (server != demo) {
      server.close();
    }
  }

  private void serve(String[] options) {
    Scenelog.commandLine()
        .parseArgs(Stream.concat(Stream.of("serve"), Stream.of(options)).toArray(String[]::new));
    // A cluster's example names brokers that are the reader's own.
    if (!List.of(options).contains("--demo") && !List.of(options).contains("--kafka")) {
      close();
      server = ServerProcess.start(options);
    }
  }

  private void type(String lines) throws IOException, InterruptedException {
    ProcessBuilder shell =
        server.launcher().command(List.of()).command("bash").directory(folder.toFile());
    shell.environment().put("LAUNCHER", Launcher.script().toString());
    shell.environment().put("SCENELOG_SCENE", scene);
    shell.environment().merge("PATH", folder + ":", (path, ours) -> ours + path);
    assertThat(Shell.run(shell, PRELUDE + lines)).doesNotContain("warning:");
  }

  private void send(String json) throws Exception {
    for (JsonNode value :
        Json.MAPPER
            .readerFor(JsonNode.class)
            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .<JsonNode>readValues(json)
            .readAll()) {
      if (value.has("revision")) {
        acknowledge(value);
      } else {
        try (Agent agent = Agent.connect(transport(value.findPath("scenelog")), scene)) {
          assertThat(agent.call("get_scene", Map.of()).has("bodies")).isTrue();
        }
      }
    }
  }

  private McpClientTransport transport(JsonNode setting) {
    if (setting.has("url")) {
      URI address = URI.create(setting.path("url").asText());
      return HttpClientStreamableHttpTransport.builder(address.resolve("/").toString())
          .endpoint(address.getPath())
          .addHttpRequestCustomizer(
              (request, _, _, _, _) ->
                  setting
                      .path("headers")
                      .forEachEntry((name, value) -> request.header(name, value.asText())))
          .jsonMapper(Agent.MAPPER)
          .build();
    }
    assertThat(setting.path("command").asText()).isEqualTo("/path/to/scenelog");
    return new StdioClientTransport(
        ServerParameters.builder(Launcher.script().toString())
            .args(setting.path("args").valueStream().map(JsonNode::asText).toList())
            .env(server.launcher().environment())
            .build(),
        Agent.MAPPER);
  }

  /** A page answers an action with the message, and the caller hears what it said. */
  private void acknowledge(JsonNode message) throws InterruptedException {
    try (var page = new OpenPage(server, "/api/scenes/" + Percent.encode(scene) + "/live")) {
      page.next("heading");
      var action =
          Map.of(
              "waitMs",
              20_000,
              "actions",
              List.of(Map.of("action", "camera.set", "params", Map.of("viewpoint", "top"))));
      var caller = CompletableFuture.supplyAsync(() -> server.call(scene, "run_actions", action));
      page.next(update -> update.path("revision").equals(message.path("revision")));
      page.send(message);
      assertThat(caller.join().at("/acknowledgement/status")).isEqualTo(message.path("type"));
    }
  }

  private static void assertAreKafkaSettings(String lines) throws IOException {
    var settings = new Properties();
    settings.load(new StringReader(lines));
    assertThat(settings.stringPropertyNames()).isSubsetOf(ProducerConfig.configNames());
  }

  private static void assertIsInTheSource(String code) throws IOException {
    var sources = new StringBuilder();
    for (String module : List.of("contracts", "scene-service")) {
      try (Stream<Path> files = Files.walk(Page.ROOT.resolve(module).resolve("src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          sources.append(Files.readString(file).replaceAll("\\s", ""));
        }
      }
    }
    assertThat(sources.indexOf(code.replaceAll("\\s", "")))
        .as("where the source has%n%s", code)
        .isNotNegative();
  }
}
