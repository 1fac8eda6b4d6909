package io.scenelog.gateway.access;

/** What a route asks of its caller. Every route states one. */
public enum Need {
  /** Nothing: it shows no scene, or it is behind a published link's own secret. */
  NOTHING,
  /**
   * A valid token. Each call that comes this way is then checked by {@link Permissions}, so that a
   * refusal is on record.
   */
  TOKEN,
  /** A token that covers the scene in its address. */
  SCENE,
  /** An admin's token for every scene. */
  EVERYTHING
}
