package io.scenelog.contracts.inspection;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "add_dimension",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Measures a length, an angle or a radius, and draws it in previews and the viewer. It follows its bodies when they move; once one is reshaped it shows 'out of date'. remove_item takes it away.")
public record AddDimension(
    Kind kind,
    @Doc(
            "Selection ids, body ids or [x, y, z] points. linear: two (holes and circles count by their centres, bodies by their nearest points), or one straight edge. angular: two faces or edges, or three points with the corner in the middle. radial: one round face or edge, or a centre and a point on the rim.")
        @Range(min = 1, max = 3)
        List<Spot> anchors,
    @Doc("For radial: give the diameter.") @Nullable Boolean diameter,
    @Doc("Words to show before the value.") @Range(min = 1, max = Limits.NAME_CHARACTERS)
        @Nullable String label,
    @Doc("Replaces the annotation that has this id.") @Range(min = 1, max = Limits.ID_CHARACTERS)
        @Nullable String id)
    implements InspectionTool<AddDimension.Result> {
  public enum Kind {
    LINEAR,
    ANGULAR,
    RADIAL
  }

  /** An anchor as users give it: an id or a point. */
  public record Spot(@Nullable String id, @Nullable Vec3 point) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Spot of(JsonNode given) {
      if (given.isTextual()) {
        return new Spot(given.asText(), null);
      }
      Refusal.check(
          given.isArray() && given.valueStream().allMatch(JsonNode::isNumber),
          "An anchor is a selection id, a body's id or a point [x, y, z].");
      return new Spot(null, Vec3.of(given.valueStream().mapToDouble(JsonNode::asDouble).toArray()));
    }

    @JsonValue
    public Object given() {
      return id != null ? id : Objects.requireNonNull(point);
    }
  }

  public AddDimension {
    Refusal.check(
        diameter == null || !diameter || kind == Kind.RADIAL,
        "Only a radial dimension has a diameter.");
  }

  /**
   * The annotation.
   *
   * @param value in millimetres or degrees
   * @param measured what was measured, in words
   */
  public record Result(String id, double value, String measured) {}
}
