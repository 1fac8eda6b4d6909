package io.scenelog.gateway.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.gateway.call.Caller;
import java.time.Instant;
import java.util.Optional;
import org.jose4j.jwa.AlgorithmConstraints;
import org.jose4j.jws.AlgorithmIdentifiers;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.jwt.MalformedClaimException;
import org.jose4j.jwt.NumericDate;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;
import org.jose4j.keys.HmacKey;
import org.jose4j.lang.JoseException;

/** The server's own bearer tokens: JWTs signed with a secret that every gateway has. */
public final class Tokens {
  /** Limits a token to some scenes, whoever issued it. */
  static final String SCENES_CLAIM = "scenelog_scenes";

  private static final String ISSUER = "scenelog";
  private static final String ROLE_CLAIM = "role";
  private static final int SECRET_CHARACTERS = 32;

  private final HmacKey key;

  public Tokens(String secret) {
    Refusal.check(
        secret.length() >= SECRET_CHARACTERS,
        "The key that signs tokens needs at least %d characters.",
        SECRET_CHARACTERS);
    key = new HmacKey(secret.getBytes(UTF_8));
  }

  public String issue(Caller caller) {
    var claims = new JwtClaims();
    claims.setIssuer(ISSUER);
    claims.setSubject(caller.actor());
    claims.setExpirationTime(NumericDate.fromSeconds(caller.grant().expires().getEpochSecond()));
    claims.setStringClaim(ROLE_CLAIM, caller.grant().role().name());
    claims.setStringListClaim(SCENES_CLAIM, caller.grant().scenes());
    var signature = new JsonWebSignature();
    signature.setAlgorithmHeaderValue(AlgorithmIdentifiers.HMAC_SHA256);
    signature.setPayload(claims.toJson());
    signature.setKey(key);
    try {
      return signature.getCompactSerialization();
    } catch (JoseException e) {
      throw new IllegalStateException("Every JDK can sign with HMAC", e);
    }
  }

  /**
   * Whose token it is, if it was signed here; it may have expired. The library's own messages quote
   * the token, so none is passed on.
   */
  Optional<Caller> read(String token) {
    try {
      JwtClaims claims =
          new JwtConsumerBuilder()
              .setVerificationKey(key)
              .setJwsAlgorithmConstraints(
                  AlgorithmConstraints.ConstraintType.PERMIT, AlgorithmIdentifiers.HMAC_SHA256)
              .setSkipAllDefaultValidators()
              .build()
              .processToClaims(token);
      return Optional.of(
          new Caller(
              claims.getSubject(),
              new Grant(
                  AccessRole.valueOf(claims.getStringClaimValue(ROLE_CLAIM)),
                  claims.getStringListClaimValue(SCENES_CLAIM),
                  Instant.ofEpochSecond(claims.getExpirationTime().getValue()))));
    } catch (InvalidJwtException | MalformedClaimException notOurs) {
      return Optional.empty();
    }
  }
}
