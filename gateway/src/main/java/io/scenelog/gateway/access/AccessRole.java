package io.scenelog.gateway.access;

import java.util.Locale;

/** How much a token allows. Each role has all that the one before it has. */
public enum AccessRole {
  /** Reads, and acts on a view of its own. */
  VIEWER,
  /** Also edits, uploads and publishes. */
  EDITOR,
  /** Also uses the workspace, archives and metrics. */
  ADMIN;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
