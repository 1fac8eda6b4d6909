package io.scenelog.app.shell;

import java.nio.file.Path;

/** Where the built program's parts are. The launcher names the root. */
public final class Installation {
  private Installation() {}

  /** The script that starts the built program. */
  public static Path launcher() {
    return root().resolve("app/src/main/sh/launch");
  }

  /** The command that users type. */
  public static Path command() {
    return root().resolve("scenelog");
  }

  public static Path workerHome() {
    return root().resolve("geometry-worker/target/worker");
  }

  public static Path examples() {
    return root().resolve("examples");
  }

  public static Path viewer() {
    return root().resolve("viewer/target/site");
  }

  public static String version() {
    return Installation.class.getPackage().getImplementationVersion();
  }

  private static Path root() {
    return Path.of(System.getProperty("scenelog.root")).toAbsolutePath().normalize();
  }
}
