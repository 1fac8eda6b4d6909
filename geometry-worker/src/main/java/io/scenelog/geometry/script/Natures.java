package io.scenelog.geometry.script;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Nature;

/** Refuses a shape that is of the wrong nature for a call, and names the way out. */
final class Natures {
  private Natures() {}

  /** Anything but a mesh. */
  static void requireExact(LazyShape shape) {
    Refusal.check(
        shape.nature() != Nature.MESH,
        "a mesh can be moved, scaled, mirrored, measured and added, but it has no exact faces for this. Make a solid of it with the reconstruct tools first.");
  }

  static void requireSolid(LazyShape shape) {
    requireExact(shape);
    Refusal.check(
        shape.nature() != Nature.PROFILE, "this needs a solid. Extrude the profile first.");
    Refusal.check(shape.nature() == Nature.SOLID, "this needs a solid, but it is an open surface.");
  }

  static void requireProfile(LazyShape shape) {
    Refusal.check(
        shape.nature() == Nature.PROFILE,
        "this needs a profile, such as rect, circle, polygon, text or a closed sketch.");
  }
}
