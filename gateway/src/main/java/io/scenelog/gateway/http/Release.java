package io.scenelog.gateway.http;

import java.util.Objects;

/** This release, as the jar's manifest names it. */
public final class Release {
  public static final String VERSION =
      Objects.requireNonNullElse(
          Release.class.getPackage().getImplementationVersion(), "unreleased");

  private Release() {}
}
