package io.scenelog.geometry.graph;

/** What a shape is, which is known before it is built. */
public enum Nature {
  SOLID,
  /** Faces on its own XY plane that look along +Z. */
  PROFILE,
  SURFACE,
  MESH
}
