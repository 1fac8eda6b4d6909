package io.scenelog.geometry.graph;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.shape.ShapeData;
import java.util.List;

/** A shape that the recipe starts from, such as a body of the scene. */
public record Given(Shape shape, @JsonIgnore ShapeData data) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    return data.open(scope);
  }

  @Override
  public String name() {
    return "scene.body";
  }

  @Override
  public Nature makes(Nature first) {
    return switch (shape.kind()) {
      case SOLID -> Nature.SOLID;
      case SURFACE -> Nature.SURFACE;
      case MESH -> Nature.MESH;
    };
  }
}
