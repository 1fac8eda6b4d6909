package io.scenelog.contracts.manifest;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.scenelog.contracts.space.Placement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dimension or a bounding box. It holds what is measured and never a value, which {@code
 * Drawings} works out from the bodies as they are.
 *
 * @param label words to show before the value
 */
public record Annotation(String id, Subject subject, @Nullable String label) implements Item {
  /** What an annotation measures. */
  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
  public sealed interface Subject {}

  public record Box(BodyKey body) implements Subject {}

  /** Square to a plane or an axis where an anchor is one, else from point to point. */
  public record Length(Anchor from, Anchor to) implements Subject {}

  /**
   * Between two nearest points, which hold only while their bodies keep their places to each other.
   *
   * @param pose the placement of the second anchor's body in the coordinates of the first's
   */
  public record Gap(Anchor from, Anchor to, Placement pose) implements Subject {}

  /** Between two planes or axes, or at the second of three points. */
  public record Angle(List<Anchor> anchors) implements Subject {
    public Angle {
      anchors = List.copyOf(anchors);
    }
  }

  public record Radius(Anchor center, Anchor rim, boolean diameter) implements Subject {}
}
