package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.reconstruction.SurfaceType;
import java.util.EnumSet;
import java.util.Set;

/** A way in which a {@link Revolution} may change while it is fitted. */
public enum Freedom {
  /** The axis moves sideways. */
  SHIFT,
  /** The origin moves along the axis. */
  SLIDE,
  /** The axis turns about the origin. */
  TILT,
  OFFSET,
  SIZE;

  /** The ways that change a surface of a type. */
  public static Set<Freedom> of(SurfaceType type) {
    return switch (type) {
      case PLANE -> EnumSet.of(SLIDE, TILT);
      case CYLINDER -> EnumSet.of(SHIFT, TILT, OFFSET);
      case CONE -> EnumSet.of(SHIFT, TILT, OFFSET, SIZE);
      case SPHERE -> EnumSet.of(SHIFT, SLIDE, SIZE);
      case TORUS -> EnumSet.allOf(Freedom.class);
      case FREEFORM -> EnumSet.noneOf(Freedom.class);
    };
  }

  /** How many numbers it takes to give a surface of a type. */
  public static int count(SurfaceType type) {
    return switch (type) {
      case PLANE -> 3;
      case SPHERE -> 4;
      case CYLINDER -> 5;
      case CONE -> 6;
      case TORUS -> 7;
      case FREEFORM -> 0;
    };
  }
}
