package io.scenelog.contracts.reconstruction;

/** The kinds of surface that a region is fitted with, the simplest first. */
public enum SurfaceType {
  PLANE,
  CYLINDER,
  CONE,
  SPHERE,
  TORUS,
  FREEFORM
}
