package io.scenelog.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.Json;
import java.io.BufferedWriter;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A warm Python process that does the same work with another library, by a module in {@code
 * src/main/python}.
 */
public final class Peer implements AutoCloseable {
  private static final Path MODULES =
      Path.of(System.getProperty("scenelog.root"), "bench/src/main/python");

  private final Process process;

  public Peer(String module) throws IOException {
    process =
        new ProcessBuilder(
                python().toString(), "-B", MODULES.resolve("serve.py").toString(), module)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
  }

  /** The environment that {@code scenelog bench} makes from {@code peers.yml}. */
  public static Path environment() {
    return Path.of(
        Objects.requireNonNull(
            System.getenv("SCENELOG_PEERS"), "Run this through ./scenelog bench"));
  }

  public static Path python() {
    return environment().resolve("bin/python");
  }

  /** Calls a function of the module. Arguments and result go as JSON, so pass a path as text. */
  @CanIgnoreReturnValue
  public JsonNode call(String function, Object... arguments) throws IOException {
    BufferedWriter requests = process.outputWriter(UTF_8);
    requests.write(
        Json.text(Stream.concat(Stream.of(function), Arrays.stream(arguments)).toList()) + "\n");
    requests.flush();
    String answer = process.inputReader(UTF_8).readLine();
    if (answer == null) {
      throw new EOFException("The peer failed in " + function);
    }
    return Json.MAPPER.readTree(answer);
  }

  @Override
  public void close() {
    process.destroy();
  }
}
