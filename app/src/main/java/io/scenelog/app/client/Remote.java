package io.scenelog.app.client;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.Percent;
import io.scenelog.contracts.log.SceneName;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A server, and who calls it. This uses {@link HttpURLConnection} because it is ready many times
 * sooner than the JDK's newer client, and a command lives for one call. On a virtual thread, an
 * interrupt hangs up.
 */
public record Remote(URI address, @Nullable String token, @Nullable String actor) {
  private static final int CONNECT_MILLIS = 10_000;
  private static final String JSON = "application/json";

  /** The same server, called under that name unless the user gave one. */
  public Remote byDefaultAs(String name) {
    return actor == null ? new Remote(address, token, name) : this;
  }

  /** Whether a call would be answered now. */
  public boolean ready() {
    try {
      HttpURLConnection request = open("GET", "/q/health/ready");
      request.setReadTimeout(CONNECT_MILLIS);
      return request.getResponseCode() == HttpURLConnection.HTTP_OK;
    } catch (IOException away) {
      return false;
    }
  }

  /** A tool's result. Its failure is thrown as a {@link Refusal}. */
  public ObjectNode call(SceneName scene, String tool, JsonNode arguments) {
    return Json.read(
        post(scenePath(scene) + "/tools/" + Percent.encode(tool), arguments), ObjectNode.class);
  }

  /** The answer to one MCP request. */
  public ObjectNode mcp(String query, JsonNode request) {
    return Json.read(post("/mcp" + query, request), ObjectNode.class);
  }

  void upload(SceneName scene, String name, Path file, Progress progress) throws IOException {
    long size = Files.size(file);
    try (InputStream content = Files.newInputStream(file)) {
      send(
          "PUT",
          scenePath(scene) + "/files/" + Percent.encodePath(name),
          "application/octet-stream",
          progress.watching("Sending " + file.getFileName(), content, size),
          size);
    }
  }

  /** Only the path of {@code url} is used, so that the token goes nowhere but to this server. */
  void download(String url, Path file, Progress progress) throws IOException {
    HttpURLConnection request = open("GET", url.substring(url.indexOf("/api/")));
    connect(request);
    try (OutputStream out = Files.newOutputStream(file);
        InputStream content = answer(request)) {
      long size = request.getContentLengthLong();
      long received = progress.watching("Fetching", content, size).transferTo(out);
      if (received < size) {
        throw new Refusal(
            UNAVAILABLE,
            "The download from %s broke off, so nothing was saved. Try again.",
            address);
      }
    }
  }

  private byte[] post(String path, JsonNode body) {
    byte[] bytes = Json.bytes(body);
    return send("POST", path, JSON, new ByteArrayInputStream(bytes), bytes.length);
  }

  InputStream get(String path) throws IOException {
    HttpURLConnection request = open("GET", path);
    connect(request);
    return answer(request);
  }

  byte[] send(String method, String path, String type, InputStream body, long size) {
    try {
      HttpURLConnection request = open(method, path);
      request.setRequestProperty("Content-Type", type);
      request.setDoOutput(true);
      // This also stops the JDK from silently sending a call twice.
      request.setFixedLengthStreamingMode(size);
      connect(request);
      try (OutputStream out = request.getOutputStream()) {
        body.transferTo(out);
      }
      try (InputStream answer = answer(request)) {
        return answer.readAllBytes();
      }
    } catch (IOException e) {
      throw new Refusal(
          UNAVAILABLE,
          "The connection to %s broke (%s), so the outcome is unknown. Look at the scene before you try again.",
          address,
          e.getMessage());
    }
  }

  private HttpURLConnection open(String method, String path) throws IOException {
    var request = (HttpURLConnection) URI.create(address + path).toURL().openConnection();
    request.setRequestMethod(method);
    request.setConnectTimeout(CONNECT_MILLIS);
    request.setInstanceFollowRedirects(false);
    request.setRequestProperty("Accept", JSON + ", text/event-stream, */*");
    if (token != null) {
      request.setRequestProperty("Authorization", "Bearer " + token.strip());
    }
    if (actor != null) {
      request.setRequestProperty("Scenelog-Actor", "UTF-8''" + Percent.encode(actor));
    }
    return request;
  }

  private void connect(HttpURLConnection request) {
    try {
      request.connect();
    } catch (IOException e) {
      throw new Refusal(
          UNAVAILABLE,
          "No server answers at %s (%s), so nothing changed. Start one with 'scenelog serve', or give --server.",
          address,
          e.getMessage());
    }
  }

  private InputStream answer(HttpURLConnection request) throws IOException {
    int status = request.getResponseCode();
    if (status < HttpURLConnection.HTTP_MULT_CHOICE) {
      return request.getInputStream();
    }
    if (status == HttpURLConnection.HTTP_UNAUTHORIZED) {
      // The JDK drops the body of this answer to a streamed request.
      throw new Refusal(
          ErrorCode.UNAUTHENTICATED,
          "The server at %s needs a valid token. Give one with --token.",
          address);
    }
    try (InputStream problem = request.getErrorStream()) {
      if (problem != null && String.valueOf(request.getContentType()).contains("json")) {
        JsonNode sent = Json.MAPPER.readTree(problem);
        // Over MCP, the problem is the data of an error.
        if ((sent.has("jsonrpc") ? sent.at("/error/data") : sent) instanceof ObjectNode own
            && own.has("code")
            && own.has("detail")) {
          throw new Refusal(Problems.read(own));
        }
      }
    }
    throw new Refusal(
        UNAVAILABLE,
        "%s answered with HTTP status %d, as Scenelog would not. Check --server.",
        address,
        status);
  }

  static String scenePath(SceneName scene) {
    return "/api/scenes/" + Percent.encode(scene.value());
  }
}
