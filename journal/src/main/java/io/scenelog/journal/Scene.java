package io.scenelog.journal;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.tool.Owner;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** One scene's state in every service, at one moment. */
public record Scene(SceneName name, Map<Owner, Object> states) {
  public Manifest manifest() {
    return (Manifest) states.getOrDefault(Owner.SCENE, Manifest.EMPTY);
  }

  /** The state of the service whose state has that type. */
  public <S> S state(Class<S> type) {
    for (Object state : states.values()) {
      if (type.isInstance(state)) {
        return type.cast(state);
      }
    }
    throw new IllegalStateException("No service keeps a " + type.getSimpleName());
  }

  public Scene with(Owner owner, Object state) {
    var changed = new EnumMap<Owner, Object>(Owner.class);
    changed.putAll(states);
    changed.put(owner, state);
    return new Scene(name, Collections.unmodifiableMap(changed));
  }
}
