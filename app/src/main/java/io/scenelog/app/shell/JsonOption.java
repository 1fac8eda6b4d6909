package io.scenelog.app.shell;

import picocli.CommandLine.Option;

/** Asks for output that a program can read. */
public final class JsonOption {
  public static final String NAME = "--json";

  @Option(names = NAME, description = "Print each result, or the failure, as a line of JSON.")
  private boolean given;

  public boolean given() {
    return given;
  }
}
