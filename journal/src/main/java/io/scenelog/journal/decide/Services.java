package io.scenelog.journal.decide;

import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The services whose state a replica keeps. */
public final class Services {
  private final Map<Owner, Service<?>> byOwner = new EnumMap<>(Owner.class);

  public Services(List<Service<?>> services) {
    services.forEach(service -> byOwner.put(service.owner(), service));
  }

  public Collection<Service<?>> all() {
    return byOwner.values();
  }

  public Scene initial(SceneName name) {
    var scene = new Scene(name, Map.of());
    for (Service<?> service : all()) {
      scene = scene.with(service.owner(), service.initial());
    }
    return scene;
  }

  public Scene apply(Scene scene, Owner owner, List<? extends Event> events) {
    return events.isEmpty() ? scene : scene.with(owner, fold(of(owner), scene, events));
  }

  Service<?> of(Owner owner) {
    return Objects.requireNonNull(byOwner.get(owner), () -> "No service for " + owner);
  }

  private static <S> S fold(Service<S> service, Scene scene, List<? extends Event> events) {
    S state = scene.state(service.stateType());
    for (Event event : events) {
      state = service.apply(state, event);
    }
    return state;
  }
}
