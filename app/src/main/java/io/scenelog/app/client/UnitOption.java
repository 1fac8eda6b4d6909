package io.scenelog.app.client;

import io.scenelog.contracts.exchange.LengthUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The unit of a file that declares none. */
public final class UnitOption {
  @Option(
      names = "--unit",
      paramLabel = "UNIT",
      description = "For a format without one: mm, cm, m or inch (mm).")
  private @Nullable LengthUnit given;

  public @Nullable LengthUnit given() {
    return given;
  }
}
