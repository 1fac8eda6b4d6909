package io.scenelog.geometry.graph;

import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Primitives;
import io.scenelog.geometry.kernel.Scope;
import java.util.List;
import java.util.Locale;

/** A basic solid, with its sizes in the order that a script gives them. */
public record Primitive(Form form, double... sizes) implements Operation {
  public enum Form {
    BOX,
    CYLINDER,
    SPHERE,
    CONE,
    TORUS
  }

  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    return switch (form) {
      case BOX -> Primitives.box(scope, sizes[0], sizes[1], sizes[2]);
      case CYLINDER -> Primitives.cylinder(scope, sizes[0], sizes[1]);
      case SPHERE -> Primitives.sphere(scope, sizes[0]);
      case CONE -> Primitives.cone(scope, sizes[0], sizes[1], sizes[2]);
      case TORUS -> Primitives.torus(scope, sizes[0], sizes[1]);
    };
  }

  @Override
  public String name() {
    return form.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public boolean keepsValid() {
    return true;
  }
}
