package io.scenelog.app.client;

import io.scenelog.app.shell.Addresses;
import io.scenelog.app.shell.DataFolder;
import io.scenelog.app.shell.UserFolders;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every client command has. */
public final class ClientOptions {
  @Option(
      names = "--scene",
      paramLabel = "NAME",
      defaultValue = "${env:SCENELOG_SCENE}",
      description = "The scene to work on (SCENELOG_SCENE, else default).")
  private @Nullable String scene;

  @Option(
      names = "--server",
      paramLabel = "URL",
      defaultValue = "${env:SCENELOG_SERVER}",
      description = "The server's address (SCENELOG_SERVER, else the one on this machine).")
  private @Nullable URI server;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "A bearer token, for a server that asks for one (SCENELOG_TOKEN).")
  private @Nullable String token = System.getenv("SCENELOG_TOKEN");

  @Option(
      names = "--actor",
      paramLabel = "NAME",
      description = "Your name in the history (SCENELOG_ACTOR).")
  private @Nullable String actor = System.getenv("SCENELOG_ACTOR");

  public SceneName scene() {
    return namedScene().orElse(SceneName.DEFAULT);
  }

  Optional<SceneName> namedScene() {
    return Optional.ofNullable(scene).map(SceneName::new);
  }

  public Remote remote() {
    return new Remote(
        server == null ? localAddress() : Addresses.checked("--server", server), token, actor);
  }

  /** The server that holds the user's data folder, else the place where one would listen. */
  private static URI localAddress() {
    String port = System.getenv("SCENELOG_PORT");
    if (port != null) {
      Refusal.check(
          port.matches("\\d{1,5}"), "SCENELOG_PORT must be a port's number, not '%s'.", port);
      return Addresses.of(Addresses.LOOPBACK, Integer.parseInt(port));
    }
    return DataFolder.holder(UserFolders.data())
        .map(DataFolder.Holder::address)
        .orElseGet(() -> Addresses.of(Addresses.LOOPBACK, Addresses.USUAL_PORT));
  }
}
