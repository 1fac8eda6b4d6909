package io.scenelog.contracts.reconstruction;

import java.util.List;

/** The kinds of surface that a region is fitted with, the simplest first. */
public enum SurfaceType {
  PLANE,
  CYLINDER,
  CONE,
  SPHERE,
  TORUS,
  FREEFORM;

  /** The analytic types but the plane. */
  public static final List<SurfaceType> CURVED = List.of(CYLINDER, CONE, SPHERE, TORUS);
}
