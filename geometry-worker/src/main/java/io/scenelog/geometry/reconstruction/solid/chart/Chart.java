package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Form;
import io.scenelog.geometry.reconstruction.solid.curve.Frame;

/** A surface with parameters. A place on it is a {@link Vec3} with u as x and v as y. */
public sealed interface Chart permits Chart.Flat, Revolved, Patch {
  Vec3 at(Vec3 place);

  /** The place under a point. Of angles that mean the same, it has those nearest another place. */
  Vec3 place(Vec3 point, Vec3 near);

  Form form();

  record Flat(Frame frame) implements Chart {
    @Override
    public Vec3 at(Vec3 place) {
      return frame.at(place.x(), place.y(), 0);
    }

    @Override
    public Vec3 place(Vec3 point, Vec3 near) {
      Vec3 local = frame.local(point);
      return new Vec3(local.x(), local.y(), 0);
    }

    @Override
    public Form form() {
      return frame.form(Form.Kind.PLANE);
    }
  }
}
