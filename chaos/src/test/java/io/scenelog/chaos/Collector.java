package io.scenelog.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.apache.kafka.common.utils.ByteUtils;

/** Takes OpenTelemetry's traces over HTTP, as a collector does. */
final class Collector implements AutoCloseable {
  private final Queue<Span> spans = new ConcurrentLinkedQueue<>();
  private final HttpServer server =
      HttpServer.create(
          new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/v1/traces", this::take);

  record Span(String service, String trace, String id, String parent, String name) {}

  Collector() throws IOException {
    server.start();
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  List<Span> trace(String id) {
    return spans.stream().filter(span -> span.trace().equals(id)).toList();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  /** The numbers are those of the fields in OTLP's messages. */
  private void take(HttpExchange exchange) throws IOException {
    try (exchange) {
      for (Message ofResource : new Message(exchange.getRequestBody().readAllBytes()).all(1)) {
        String service =
            ofResource.first(1).all(1).stream()
                .filter(attribute -> attribute.first(1).text().equals("service.name"))
                .map(attribute -> attribute.first(2).first(1).text())
                .collect(Collectors.joining());
        ofResource.all(2).stream()
            .flatMap(ofScope -> ofScope.all(2).stream())
            .map(
                span ->
                    new Span(
                        service,
                        span.first(1).hex(),
                        span.first(2).hex(),
                        span.first(4).hex(),
                        span.first(5).text()))
            .forEach(spans::add);
      }
      exchange.sendResponseHeaders(200, -1);
    }
  }

  /** A protocol buffer, of whose fields only those with a length are read. */
  private static final class Message {
    private final byte[] bytes;

    Message(byte[] bytes) {
      this.bytes = bytes;
    }

    List<Message> all(int field) {
      var found = new ArrayList<Message>();
      for (ByteBuffer in = ByteBuffer.wrap(bytes); in.hasRemaining(); ) {
        int tag = ByteUtils.readUnsignedVarint(in);
        switch (tag & 7) {
          case 0 -> ByteUtils.readVarlong(in);
          case 1 -> in.getLong();
          case 5 -> in.getInt();
          default -> {
            byte[] content = new byte[ByteUtils.readUnsignedVarint(in)];
            in.get(content);
            if (tag >> 3 == field) {
              found.add(new Message(content));
            }
          }
        }
      }
      return found;
    }

    Message first(int field) {
      return all(field).stream().findFirst().orElseGet(() -> new Message(new byte[0]));
    }

    String text() {
      return new String(bytes, UTF_8);
    }

    String hex() {
      return HexFormat.of().formatHex(bytes);
    }
  }
}
