package io.scenelog.contracts.selection;

/** The kinds of curve that an edge can lie on. */
public enum CurveType {
  LINE,
  CIRCLE,
  ELLIPSE,
  FREEFORM
}
