package io.scenelog.gateway;

import io.scenelog.gateway.access.Tokens;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where the gateway listens, and the folders that it may use.
 *
 * @param publicUrl the address by which others reach it, where that is not its host and port
 * @param outputRoot holds the scenes' output folders; a cluster has none
 * @param access empty if nobody is asked for a token
 * @param viewer the folder of the built viewer
 */
public record GatewaySettings(
    String host,
    int port,
    Optional<URI> publicUrl,
    Path workspace,
    Path dataFolder,
    Optional<Path> outputRoot,
    Path viewer,
    Optional<Access> access) {
  /** Whose tokens are taken. */
  public record Access(Tokens tokens, Optional<URI> oidcIssuer) {}
}
