package io.scenelog.contracts.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Guard;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolSchemaTest {
  enum Pace {
    SLOW,
    FAST
  }

  record Stop(Vec3 at, @Range(min = 0) @Nullable Double seconds) {}

  @Tool(
      name = "tour",
      owner = Owner.SCENE,
      effect = Effect.EDIT,
      set = Toolset.SCENE,
      doc = "Tours.")
  record Tour(
      BodyId bodyId,
      @Nullable Pace pace,
      @Range(min = 1, max = 2) @Nullable List<Stop> stops,
      @Range(min = 1, max = 9) @Nullable Integer laps,
      @Nullable Boolean loop,
      @Nullable Map<String, Double> weights,
      @Nullable ObjectNode params)
      implements Arguments<Stop> {
    Tour {
      Refusal.check(laps == null || loop == null, "Give laps or loop, not both.");
    }
  }

  private static final ToolSchema TOUR =
      ToolSchema.of(new ToolSpec(Tour.class.getAnnotation(Tool.class), Tour.class, Stop.class));

  private static JsonNode json(String text) {
    return Json.read(text.replace('`', '"').getBytes(UTF_8), JsonNode.class);
  }

  private static ToolSchema schemaOf(String tool) {
    return ToolSchema.of(Catalog.find(tool).orElseThrow());
  }

  @Test
  void nullMeansAbsentAndSharedArgumentsAreSetApart() {
    var checked =
        TOUR.check(
            json(
                "{`bodyId`:`a`,`pace`:`Fast`,`stops`:null,`laps`:2.0,`requestId`:`r`,`expectedBodies`:{`a`:3}}"));
    assertThat(TOUR.bind(checked.own()))
        .isEqualTo(new Tour(new BodyId("a"), Pace.FAST, null, 2, null, null, null));
    assertThat(checked.shared().requestId()).isEqualTo("r");
    assertThat(checked.shared().guard()).isEqualTo(new Guard(null, Map.of(new BodyId("a"), 3L)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          `lap`:1                                | no argument 'lap'. The nearest: laps
          `bodyId`:null                          | 'bodyId' is missing. Give a string.
          `bodyId`:7                             | 'bodyId' must be a string, not 7.
          `bodyId`:` `                           | 'bodyId': A body's id has 1 to
          `laps`:`2`                             | 'laps' must be a whole number, not the string "2".
          `laps`:2.5                             | 'laps' must be a whole number, not 2.5.
          `laps`:10                              | 'laps' must be from 1 to 9, not 10.
          `laps`:4294967297                      | 'laps' is out of range
          `loop`:1                               | 'loop' must be true or false
          `pace`:`0`                             | 'pace' must be one of slow, fast
          `stops`:[]                             | The length of 'stops' must be from 1 to 2, not 0.
          `stops`:[null]                         | 'stops[0]' must be an object with at, seconds, not null.
          `stops`:[{`at`:[0,0,0]},{`at`:[1,2]}]  | 'stops[1].at': A point or direction is three
          `stops`:[{`at`:[0,null,0]}]            | 'stops[0].at[1]' must be a number, not null.
          `stops`:[{`at`:[0,0,0],`second`:1}]    | no argument 'stops[0].second'. The nearest: seconds
          `weights`:{`w`:1e999}                  | 'weights.w' must be a number
          `params`:{`n`:[1e999]}                 | 'params' holds a number that is too large
          `params`:[]                            | 'params' must be an object, not a list.
          `expectedBodies`:{``:1}                | 'expectedBodies': A body's id has
          `expectedBodies`:{`a`:-1}              | must be at least 0
          `scene`:`../x`                         | 'scene': A scene's name has
          `overwrite`:true                       | no argument 'overwrite'
          `laps`:1,`loop`:true                   | Give laps or loop, not both.
          """)
  void aBadArgumentIsRefusedByItsPath(String argument, String detail) {
    JsonNode sent = json("{`bodyId`:`a`," + argument + "}");
    assertThatThrownBy(() -> TOUR.bind(TOUR.check(sent).own()))
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal -> assertThat(refusal.failure().code()).isEqualTo(ErrorCode.INVALID_ARGUMENT))
        .hasMessageContaining(detail);
  }

  @Test
  void aSchemaStatesTypesRangesAndWhatIsRequired() {
    JsonNode schema = TOUR.argumentsSchema();
    assertThat(schema.get("required")).isEqualTo(json("[`bodyId`]"));
    assertThat(schema.at("/properties/laps"))
        .hasToString("{\"type\":\"integer\",\"minimum\":1,\"maximum\":9}");
    assertThat(schema.at("/properties/pace/enum")).isEqualTo(json("[`slow`,`fast`]"));
    assertThat(schema.at("/properties/stops/maxItems").asInt()).isEqualTo(2);
    assertThat(schema.at("/properties/stops/items/properties/at"))
        .isEqualTo(json("{`type`:`array`,`items`:{`type`:`number`},`description`:`[x, y, z]`}"));
  }

  @Test
  void sharedArgumentsAndResultsFollowFromTheEffect() {
    assertThat(schemaOf("list_scenes").argumentsSchema().get("properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder("scene", "limit", "cursor");
    assertThat(schemaOf("export_scene").argumentsSchema().get("properties").fieldNames())
        .toIterable()
        .contains("overwrite")
        .doesNotContain("expectedVersion");
    assertThat(schemaOf("remove_body").resultSchema().get("properties").fieldNames())
        .toIterable()
        .contains("callId", "version");
  }

  @Test
  void everyToolHasSchemasThatMcpClientsAccept() {
    for (ToolSpec tool : Catalog.offered()) {
      assertThat(tool.name()).matches("[a-z_]{1,64}");
      for (JsonNode schema :
          List.of(ToolSchema.of(tool).argumentsSchema(), ToolSchema.of(tool).resultSchema())) {
        assertThat(schema.get("type").asText()).isEqualTo("object");
        assertThat(schema.toString())
            .doesNotContain("\"$ref\"", "\"oneOf\"", "\"anyOf\"")
            .doesNotContainPattern("\"type\":\"array\"(?!,\"items\")");
      }
    }
  }
}
