package io.scenelog.contracts.manifest;

import io.scenelog.contracts.log.SceneName;

/**
 * Says that this scene has taken in another, by a fork or a merge, up to a version. Undoing the
 * merge takes this back too.
 */
public record Ancestor(SceneName scene, long version) implements Item {
  @Override
  public String id() {
    return scene.value();
  }
}
