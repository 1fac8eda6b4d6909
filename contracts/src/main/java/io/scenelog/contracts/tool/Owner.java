package io.scenelog.contracts.tool;

/** The service that decides a tool's calls. */
public enum Owner {
  SCENE,
  ACTION,
  RECONSTRUCT
}
