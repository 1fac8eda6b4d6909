package io.scenelog.gateway.access;

import static io.scenelog.contracts.error.ErrorCode.FORBIDDEN;

import io.quarkus.oidc.AccessTokenCredential;
import io.quarkus.oidc.TenantIdentityProvider;
import io.quarkus.security.identity.SecurityIdentity;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.gateway.call.Caller;
import jakarta.json.JsonString;
import java.net.URI;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/**
 * An OIDC provider's tokens. Quarkus checks their signature, issuer, audience and age; this reads
 * what they allow.
 */
public record Provider(URI issuer, TenantIdentityProvider identities) {
  /** A role, group or scope such as {@code scenelog:editor} gives that role. */
  static String nameOf(AccessRole role) {
    return "scenelog:" + role.label();
  }

  CompletableFuture<Optional<Caller>> read(String token) {
    return identities
        .authenticate(new AccessTokenCredential(token))
        .subscribeAsCompletionStage()
        .handle(
            (identity, rejected) ->
                rejected == null && identity.getPrincipal() instanceof JsonWebToken claims
                    ? Optional.of(caller(identity, claims))
                    : Optional.empty());
  }

  private static Caller caller(SecurityIdentity identity, JsonWebToken claims) {
    Set<String> held =
        Stream.concat(
                identity.getRoles().stream(),
                Stream.of("scope", "roles").flatMap(claim -> words(claims.getClaim(claim))))
            .collect(Collectors.toSet());
    AccessRole role =
        Arrays.stream(AccessRole.values())
            .filter(candidate -> held.contains(nameOf(candidate)))
            .max(Comparator.naturalOrder())
            .orElseThrow(
                () ->
                    new Refusal(
                        FORBIDDEN,
                        "Your token has none of the roles scenelog:viewer, scenelog:editor and scenelog:admin."));
    List<String> scenes = words(claims.getClaim(Tokens.SCENES_CLAIM)).toList();
    if (scenes.isEmpty() && claims.containsClaim(Tokens.SCENES_CLAIM)) {
      throw new Refusal(FORBIDDEN, "Your token's %s lists no scene.", Tokens.SCENES_CLAIM);
    }
    return new Caller(
        claims.getName(),
        new Grant(role, scenes, Instant.ofEpochSecond(claims.getExpirationTime())));
  }

  /** A claim is a list, or words with spaces between. */
  private static Stream<String> words(@Nullable Object claim) {
    if (claim instanceof Collection<?> list) {
      return list.stream()
          .map(entry -> entry instanceof JsonString text ? text.getString() : entry.toString());
    }
    return claim == null
        ? Stream.empty()
        : Pattern.compile("\\S+").matcher(claim.toString()).results().map(MatchResult::group);
  }
}
