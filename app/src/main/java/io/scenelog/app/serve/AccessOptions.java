package io.scenelog.app.serve;

import io.scenelog.app.shell.TokenKey;
import io.scenelog.gateway.GatewaySettings;
import io.scenelog.gateway.access.Tokens;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve} that say who may call. */
final class AccessOptions {
  @Option(
      names = "--auth",
      description =
          "Ask every caller for a token. It is always on beyond loopback (SCENELOG_AUTH).")
  private boolean auth =
      Set.of("true", "1", "yes", "on")
          .contains(String.valueOf(System.getenv("SCENELOG_AUTH")).toLowerCase(Locale.ROOT));

  @Option(
      names = "--oidc-issuer",
      paramLabel = "URL",
      defaultValue = "${env:SCENELOG_OIDC_ISSUER}",
      description = "Also take this OIDC provider's tokens (SCENELOG_OIDC_ISSUER).")
  private @Nullable URI issuer;

  @Option(
      names = "--oidc-audience",
      paramLabel = "NAME",
      defaultValue = "${env:SCENELOG_OIDC_AUDIENCE}",
      description =
          "The audience that they must name (SCENELOG_OIDC_AUDIENCE, else the server's /mcp address).")
  private @Nullable String audience;

  /**
   * Empty if anyone who can reach the server may use it.
   *
   * @param address as others reach it, which a proxy in front of a loopback port makes another
   *     machine's
   */
  Optional<GatewaySettings.Access> access(InetAddress listensOn, URI address, Path data)
      throws IOException {
    boolean beyondLoopback = !listensOn.isLoopbackAddress() || !isLoopbackName(address.getHost());
    if (!auth && issuer == null && !beyondLoopback) {
      return Optional.empty();
    }
    if (issuer != null) {
      System.setProperty("quarkus.oidc.tenant-enabled", "true");
      System.setProperty("quarkus.oidc.auth-server-url", issuer.toString());
      System.setProperty(
          "quarkus.oidc.token.audience", Objects.requireNonNullElse(audience, address + "/mcp"));
    }
    return Optional.of(
        new GatewaySettings.Access(new Tokens(TokenKey.of(data)), Optional.ofNullable(issuer)));
  }

  private static boolean isLoopbackName(String host) {
    return host.matches("(?i)(.+\\.)?localhost|127(\\.\\d+){3}|\\[::1]");
  }
}
