package io.scenelog.geometry.modelling;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.Nature;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.Outline;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Sweeps;
import io.scenelog.geometry.kernel.Transforms;
import java.util.List;

/** A solid from profiles. Angles are in degrees. */
public sealed interface Sweep extends Operation {
  @Override
  default Nature makes(Nature first) {
    return Nature.SOLID;
  }

  record Extrude(double height, double taper, double twist) implements Sweep {
    @Override
    public Brep build(Scope scope, List<Brep> inputs) {
      return twist == 0
          ? Sweeps.prism(inputs.getFirst(), height, taper)
          : Sweeps.screw(inputs.getFirst(), twist, height);
    }

    @Override
    public String name() {
      return "extrude";
    }

    @Override
    public String hint() {
      return "Try a smaller taper or twist, or loft between two profiles.";
    }

    @Override
    public boolean keepsValid() {
      return taper == 0 && twist == 0;
    }
  }

  record Revolve(Vec3 origin, Vec3 axis, double degrees) implements Sweep {
    /** The sine of the angle within which the axis lies along the profile's plane. */
    private static final double IN_PLANE = 1e-9;

    /** Millimetres by which a profile may reach over its axis through rounding. */
    private static final double ON_AXIS = 1e-6;

    @Override
    public Brep build(Scope scope, List<Brep> inputs) {
      if (axis.cross(Vec3.Z).length() < IN_PLANE) {
        throw new KernelException("the axis is square to the profile, which sweeps no volume");
      }
      Vec3 across = axis.cross(Vec3.Z).unit();
      Placement toAxis = new Placement(across, axis, across.cross(axis), origin).inverse();
      Bounds reach = ShapeProperties.bounds(Transforms.located(inputs.getFirst(), toAxis));
      if (reach.min().x() < -ON_AXIS && reach.max().x() > ON_AXIS) {
        throw new KernelException("the axis runs through the profile");
      }
      return Sweeps.revolution(inputs.getFirst(), origin, axis, degrees);
    }

    @Override
    public String name() {
      return "revolve";
    }

    @Override
    public String hint() {
      return "Keep the profile on one side of an axis in its plane, such as x >= 0 for the axis \"Y\". rect and circle are centred, so move them first.";
    }
  }

  /** Along a helix about Z that starts on the X axis. */
  record Coil(double radius, double pitch, double degrees) implements Sweep {
    @Override
    public Brep build(Scope scope, List<Brep> inputs) {
      Bounds section = ShapeProperties.bounds(inputs.getFirst());
      double slope = pitch / (2 * Math.PI * radius);
      if (Math.abs(degrees) >= 360 && section.size().z() + slope * section.size().y() >= pitch) {
        throw new KernelException("each turn runs into the next");
      }
      if (section.min().x() <= 0
          && section.max().x() >= 0
          && section.min().y() <= 0
          && section.max().y() >= 0) {
        throw new KernelException("the profile reaches the axis");
      }
      return Sweeps.screw(inputs.getFirst(), degrees, pitch * Math.abs(degrees) / 360);
    }

    @Override
    public String name() {
      return "sweep";
    }

    @Override
    public String hint() {
      return "Draw the profile about the origin, which rides on the helix, and keep it lower than the pitch.";
    }
  }

  record Pipe(Outline path) implements Sweep {
    @Override
    public Brep build(Scope scope, List<Brep> inputs) {
      return Sweeps.pipe(inputs.getFirst(), path);
    }

    @Override
    public String name() {
      return "sweep";
    }

    @Override
    public String hint() {
      return "Each bend of the path must be wider than the profile, and the path must not cross itself.";
    }
  }

  /** The first input, carried round the outline of the second. */
  record Frame() implements Sweep {
    @Override
    public Brep build(Scope scope, List<Brep> inputs) {
      return Sweeps.frame(inputs.getFirst(), inputs.getLast());
    }

    @Override
    public String name() {
      return "sweep";
    }

    @Override
    public String hint() {
      return "Each bend of the path, and the room inside it, must be wider than the profile.";
    }
  }

  record Loft(boolean ruled) implements Sweep {
    @Override
    public Brep build(Scope scope, List<Brep> inputs) {
      return Sweeps.loft(inputs, ruled);
    }

    @Override
    public String name() {
      return "loft";
    }

    @Override
    public String hint() {
      return "Give profiles of one piece each, in order along the solid. {ruled: true} is the surer way.";
    }
  }
}
