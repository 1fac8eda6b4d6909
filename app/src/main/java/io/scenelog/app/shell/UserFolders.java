package io.scenelog.app.shell;

import java.nio.file.Path;
import java.util.Optional;

/** The user's own folders, by the XDG convention. */
public final class UserFolders {
  private UserFolders() {}

  public static Path home() {
    return absolute("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
  }

  /** The data folder of a server that was given no {@code --data}. */
  public static Path data() {
    return variable("SCENELOG_DATA")
        .map(Path::of)
        .orElseGet(() -> xdg("XDG_DATA_HOME", ".local/share"));
  }

  /** What client commands remember from one run to the next. */
  public static Path state() {
    return xdg("XDG_STATE_HOME", ".local/state");
  }

  private static Path xdg(String variable, String usual) {
    return absolute(variable).orElseGet(() -> home().resolve(usual)).resolve("scenelog");
  }

  private static Optional<Path> absolute(String variable) {
    return variable(variable).map(Path::of).filter(Path::isAbsolute);
  }

  private static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
  }
}
