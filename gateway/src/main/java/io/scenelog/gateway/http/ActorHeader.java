package io.scenelog.gateway.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.Percent;
import io.scenelog.gateway.access.Grant;
import io.scenelog.gateway.call.Caller;
import io.vertx.core.http.HttpServerRequest;
import org.jspecify.annotations.Nullable;

/** Reads who calls from the {@code Scenelog-Actor} header. */
final class ActorHeader {
  static final String NAME = "Scenelog-Actor";

  /** The notation of RFC 8187, for clients that can send only ASCII in a header. */
  private static final String ENCODED = "UTF-8''";

  private ActorHeader() {}

  /** A browser cannot put headers on a WebSocket, so there the name may be in the address. */
  static Caller callerOf(HttpServerRequest request) {
    String named = opensSocket(request) ? request.getParam("actor") : null;
    return named == null ? caller(request.getHeader(NAME)) : new Caller(named, Grant.ALL);
  }

  static boolean opensSocket(HttpServerRequest request) {
    return "websocket".equalsIgnoreCase(request.getHeader("Upgrade"));
  }

  /** The header arrives with one character for each of its bytes. */
  static Caller caller(@Nullable String header) {
    if (header == null || header.isBlank()) {
      return Caller.LOCAL;
    }
    String actor =
        header.startsWith(ENCODED)
            ? Percent.decode(header.substring(ENCODED.length()))
            : new String(header.getBytes(ISO_8859_1), UTF_8);
    Refusal.check(
        actor.indexOf('\uFFFD') < 0,
        "The %s header is not UTF-8. Send UTF-8, or percent-encode it, as in %sZo%%C3%%AB.",
        NAME,
        ENCODED);
    return new Caller(actor, Grant.ALL);
  }
}
