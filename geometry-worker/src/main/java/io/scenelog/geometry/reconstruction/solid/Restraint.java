package io.scenelog.geometry.reconstruction.solid;

/**
 * How closely an edge must keep to the mesh. Each is safer, and less exact, than the one before.
 */
enum Restraint {
  /** It lies where its surfaces meet. */
  FREE,

  /** It is so short that its corners become one. */
  COLLAPSED,

  /** It is a smooth curve along the mesh's border, between the mesh's own corners. */
  PINNED,

  /** Each edge of the mesh along it is an edge of the solid. */
  TRACED
}
