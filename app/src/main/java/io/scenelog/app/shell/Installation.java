package io.scenelog.app.shell;

import java.nio.file.Path;

/**
 * Where the program's parts are, in a checkout or a package. The launcher says which, and where.
 */
public final class Installation {
  private Installation() {}

  /** The script that starts the built program. */
  public static Path launcher() {
    return find("app/src/main/sh/launch", "bin/scenelog");
  }

  /** The command that users type. */
  public static Path command() {
    return find("scenelog", "bin/scenelog");
  }

  public static Path workerHome() {
    return find("geometry-worker/target/worker", "lib/worker");
  }

  public static Path examples() {
    return find("examples", "examples");
  }

  public static Path viewer() {
    return find("viewer/target/site", "lib/viewer");
  }

  public static String version() {
    return Installation.class.getPackage().getImplementationVersion();
  }

  private static Path find(String inCheckout, String inPackage) {
    return Path.of(
            System.getProperty("scenelog.root"),
            Boolean.getBoolean("scenelog.packaged") ? inPackage : inCheckout)
        .toAbsolutePath()
        .normalize();
  }
}
