package io.scenelog.bench.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.bench.call.Poster;
import io.scenelog.contracts.Json;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;

/** The three ways to call a tool on one server. Each throws unless the call succeeds. */
record Client(ServerProcess server, Poster poster) {
  String http(Request request) throws IOException {
    return poster.post(
        "/api/scenes/" + request.scene() + "/tools/" + request.tool(),
        Json.text(request.arguments()));
  }

  String mcp(Request request) throws IOException {
    var arguments = new HashMap<>(request.arguments());
    arguments.put("scene", request.scene());
    return poster.post("/mcp", Poster.asMcp(request.tool(), Json.text(arguments)));
  }

  /** The arguments go by standard input, since a large call does not fit on a command line. */
  String command(Request request) throws IOException {
    Process process =
        server
            .launcher()
            .command(List.of("call", request.tool(), "-", "--scene", request.scene()))
            .redirectErrorStream(true)
            .start();
    try (OutputStream input = process.getOutputStream()) {
      input.write(Json.bytes(request.arguments()));
    }
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException("scenelog call " + request.tool() + " failed: " + printed);
    }
    return printed;
  }
}
