package io.scenelog.geometry.kernel;

/**
 * Every face of a shape as STEP's entities, numbered from 1. No name or other text is among them.
 *
 * @param uncertainty in millimetres: how far apart points may be that a reader should take for one
 * @param hasNotchedGlobe whether a face goes round both poles of its surface, and is not all of it
 * @param sheets the models of its open shells and loose faces
 * @param meshes the shells of its faces that have only triangles
 * @param faces the entity of each face that was written
 * @param origins for each of those, the number of the face that it is all or half of
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record StepShape(
    byte[] text,
    int count,
    double uncertainty,
    boolean hasNotchedGlobe,
    int[] solids,
    int[] sheets,
    int[] meshes,
    int[] faces,
    int[] origins) {
  /** The ways to bound a notched globe, which all mean the same. */
  public enum Globes {
    IN_FULL,
    WITHOUT_CURVES_ON_SURFACE,
    WITHOUT_SEAMS,
    IN_HALVES
  }
}
