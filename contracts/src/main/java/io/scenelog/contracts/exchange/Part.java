package io.scenelog.contracts.exchange;

import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;

/**
 * A placed part, as a file holds it. Sibling sub-assemblies of one name are told apart by a suffix
 * such as " (2)".
 */
public record Part(String name, GroupPath group, Geometry geometry, Appearance appearance) {
  public static Part of(Body body) {
    return new Part(body.name(), body.group(), body.geometry(), body.appearance());
  }
}
