package io.scenelog.contracts.manifest;

/** What a body's geometry is. */
public enum BodyKind {
  /** Closed B-rep. Its blob is OCCT's binary BREP. */
  SOLID,
  /** Open B-rep, which has no volume. Its blob is OCCT's binary BREP. */
  SURFACE,
  /** Triangles. */
  MESH
}
