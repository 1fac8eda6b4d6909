package io.scenelog.contracts.tool;

/** A subset of the tools, for clients that take only so many. */
public enum Toolset {
  SCENE,
  INSPECTION,
  HISTORY,
  ACTIONS,
  RECONSTRUCTION,
  /** Journalled like any tool, but called by the gateway alone and never offered. */
  INTERNAL
}
