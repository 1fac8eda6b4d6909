package io.scenelog.app.client;

import picocli.CommandLine.Option;

/** Lets a {@link Delivery} replace any file. */
public final class OverwriteOption {
  @Option(
      names = "--overwrite",
      description = "Replace a file that Scenelog did not write, or that has changed since.")
  private boolean given;

  public boolean given() {
    return given;
  }
}
