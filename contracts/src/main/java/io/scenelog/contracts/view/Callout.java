package io.scenelog.contracts.view;

import io.scenelog.contracts.manifest.BodyKey;
import java.util.List;

/** One card, which points at its bodies. */
public record Callout(List<BodyKey> bodies, String text, Severity severity) {
  /** How loudly it speaks. */
  public enum Severity {
    WARNING,
    INFO
  }

  public Callout {
    bodies = List.copyOf(bodies);
  }
}
