package io.scenelog.gateway.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.gateway.call.Caller;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * With access control on, the token alone says who calls. A token is checked once, and remembered
 * for a minute.
 */
public final class Gate {

  /** What a client asks its provider for. An admin's scope is given only on purpose. */
  public static final List<String> USUAL_SCOPES =
      List.of(Provider.nameOf(AccessRole.VIEWER), Provider.nameOf(AccessRole.EDITOR));

  private final Tokens tokens;
  private final Optional<Provider> provider;
  private final Counter strangers;
  private final Cache<String, Caller> known =
      Caffeine.newBuilder().maximumSize(20_000).expireAfterWrite(Duration.ofMinutes(1)).build();

  public Gate(Tokens tokens, Optional<Provider> provider, MeterRegistry meters) {
    this.tokens = tokens;
    this.provider = provider;
    strangers =
        Counter.builder("scenelog.unauthenticated")
            .description("Requests without a valid token")
            .register(meters);
  }

  /** Fails with {@code unauthenticated}, which is counted and not journalled. */
  public CompletableFuture<Caller> identify(@Nullable String token) {
    if (token == null || token.length() > Limits.TOKEN_CHARACTERS) {
      return CompletableFuture.failedFuture(stranger("This server needs a bearer token."));
    }
    Optional<Caller> own =
        Optional.ofNullable(known.getIfPresent(token))
            .or(() -> remembered(token, tokens.read(token)));
    CompletableFuture<Optional<Caller>> found =
        own.isPresent() || provider.isEmpty()
            ? CompletableFuture.completedFuture(own)
            : provider.get().read(token).thenApply(caller -> remembered(token, caller));
    return found.thenApply(
        caller -> {
          if (caller
              .orElseThrow(() -> stranger("The token is not valid for this server."))
              .grant()
              .expires()
              .isBefore(Instant.now())) {
            throw stranger("The token has expired.");
          }
          return caller.get();
        });
  }

  /** What MCP clients read to find out where to get a token, as RFC 9728 has it. */
  public Map<String, Object> resourceMetadata(String resource) {
    var metadata =
        new TreeMap<String, Object>(
            Map.of(
                "resource",
                resource,
                "resource_name",
                "Scenelog",
                "bearer_methods_supported",
                List.of("header"),
                "scopes_supported",
                USUAL_SCOPES));
    provider.ifPresent(
        known -> metadata.put("authorization_servers", List.of(known.issuer().toString())));
    return metadata;
  }

  private Optional<Caller> remembered(String token, Optional<Caller> caller) {
    caller.ifPresent(vouched -> known.put(token, vouched));
    return caller;
  }

  private Refusal stranger(String cause) {
    strangers.increment();
    return new Refusal(
        ErrorCode.UNAUTHENTICATED,
        "%s Get one from 'scenelog token'%s, and send it as 'Authorization: Bearer ...'.",
        cause,
        provider.map(known -> " or from " + known.issuer()).orElse(""));
  }
}
