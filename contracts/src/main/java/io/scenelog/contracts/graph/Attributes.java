package io.scenelog.contracts.graph;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.reconstruction.SurfaceType;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What is written on one node, in the order of its names. Those that Scenelog does not know are
 * kept as they came.
 */
public record Attributes(@JsonValue SortedMap<String, JsonNode> values) {
  public static final Attributes NONE = new Attributes(new TreeMap<>());

  public static final Name<Decider> DECIDED_BY = new Name<>("reconstruct.decidedBy", Decider.class);
  public static final Name<Boolean> ACCEPTED = new Name<>("reconstruct.accepted", Boolean.class);
  public static final Name<SurfaceType> FORCED_TYPE =
      new Name<>("reconstruct.forcedSurfaceType", SurfaceType.class);
  public static final Name<SurfaceType> SURFACE_TYPE =
      new Name<>("reconstruct.surfaceType", SurfaceType.class);
  public static final Name<Parameters> PARAMETERS =
      new Name<>("reconstruct.parameters", Parameters.class);
  public static final Name<Double> RESIDUAL = new Name<>("reconstruct.residualRMS", Double.class);
  public static final Name<Double> CONFIDENCE = new Name<>("reconstruct.confidence", Double.class);
  public static final Name<String> CLUSTER =
      new Name<>("reconstruct.instanceCluster", String.class);
  public static final Name<Boolean> CLUSTER_CONFIRMED =
      new Name<>("reconstruct.instanceConfirmed", Boolean.class);

  /** An attribute that Scenelog knows. */
  public record Name<T>(String text, Class<T> type) {}

  /** Who made a decision. */
  public enum Decider {
    GEOMETRIC,
    ML,
    HUMAN
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Attributes {
    values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
  }

  public <T> Optional<T> get(Name<T> name) {
    return Optional.ofNullable(values.get(name.text())).map(value -> Json.read(value, name.type()));
  }

  /** Null leaves the attribute as it is. */
  public <T> Attributes with(Name<T> name, @Nullable T value) {
    var changed = new TreeMap<>(values);
    if (value != null) {
      changed.put(name.text(), Json.tree(value));
    }
    return new Attributes(changed);
  }

  public Attributes without(Name<?> name) {
    var changed = new TreeMap<>(values);
    changed.remove(name.text());
    return new Attributes(changed);
  }

  /** Whether a pass must leave its fit alone. */
  public boolean settled() {
    return get(ACCEPTED).orElse(false) || get(DECIDED_BY).equals(Optional.of(Decider.HUMAN));
  }

  /**
   * Whether the fit that it has now is one that was turned down. A forced type replaces that only
   * at the next pass.
   */
  public boolean hasRejectedFit() {
    return rejected()
        || (!get(ACCEPTED).orElse(true) && !get(FORCED_TYPE).equals(get(SURFACE_TYPE)));
  }

  /** Whether a type was forced on it that no pass has fitted yet. */
  public boolean awaitsPass() {
    return get(FORCED_TYPE).isPresent() && !get(FORCED_TYPE).equals(get(SURFACE_TYPE));
  }

  /** Whether its fit was turned down, and no other type was asked for. */
  public boolean rejected() {
    return !get(ACCEPTED).orElse(true) && get(FORCED_TYPE).isEmpty();
  }
}
