package io.scenelog.geometry.kernel;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.selection.CurveType;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.selection.Target;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The faces, edges and vertices of a shape. Lists are in the order of their indices. */
@SuppressWarnings("EnumOrdinal") // The bridge lists the kinds in the same order.
public final class Topology {
  /** The numbers in the bridge's description of one element. */
  private static final int DESCRIPTION = 19;

  private Topology() {}

  /** One element as a shape of its own. */
  public static Brep element(Brep shape, Element element) {
    long found = find(shape.handle(), element.kind().ordinal(), element.index());
    if (found == 0) {
      throw missing(element);
    }
    return shape.scope().adopt(found);
  }

  /** Refuses an element whose index is past its shape's last. */
  public static Refusal missing(Element element) {
    return new Refusal(
        ErrorCode.NOT_FOUND,
        "The body has no %s with that number. Take ids from select_topology.",
        element.kind().word());
  }

  /** A target in the scene's coordinates, given its body's shape in its own. */
  public static Brep target(Brep own, Target target) {
    Brep placed = Transforms.located(own, target.geometry().placement());
    return target.element() == null ? placed : element(placed, target.element());
  }

  public static List<Feature> describe(Brep shape, ElementKind kind) {
    double[] values = descriptions(shape.handle(), kind.ordinal());
    return IntStream.range(0, values.length / DESCRIPTION)
        .mapToObj(index -> feature(kind, index, values))
        .toList();
  }

  /** A box around each element, which may be loose where it is curved. */
  public static List<Bounds> boxes(Brep shape, ElementKind kind) {
    double[] values = corners(shape.handle(), kind.ordinal());
    return IntStream.range(0, values.length / 6)
        .mapToObj(index -> new Bounds(Vec3.at(values, 6 * index), Vec3.at(values, 6 * index + 3)))
        .toList();
  }

  /** For each element of one kind, the indices of those of another that bound it. */
  public static List<int[]> boundaries(Brep shape, ElementKind outer, ElementKind inner) {
    var packet = new Packet(contents(shape.handle(), outer.ordinal(), inner.ordinal()));
    return packet.nextList(packet::nextIntArray);
  }

  /** How far a point is from each of some elements. */
  public static double[] distances(Brep shape, ElementKind kind, int[] indices, Vec3 point) {
    return gaps(shape.handle(), kind.ordinal(), indices, point.toArray());
  }

  private static Feature feature(ElementKind kind, int index, double[] values) {
    int at = index * DESCRIPTION;
    int type = (int) values[at];
    boolean face = kind == ElementKind.FACE;
    boolean edge = kind == ElementKind.EDGE;
    return new Feature(
        null,
        kind,
        index,
        Vec3.at(values, at + 4),
        face ? SurfaceType.values()[type] : null,
        edge ? CurveType.values()[type] : null,
        face ? values[at + 1] : null,
        edge ? values[at + 1] : null,
        vector(values, at + 7),
        Double.isNaN(values[at + 2]) ? null : values[at + 2] != 0,
        Double.isNaN(values[at + 3]) ? null : values[at + 3],
        vector(values, at + 10),
        Double.isNaN(values[at + 13])
            ? null
            : new Feature.Axis(Vec3.at(values, at + 13), Vec3.at(values, at + 16)));
  }

  private static @Nullable Vec3 vector(double[] values, int at) {
    return Double.isNaN(values[at]) ? null : Vec3.at(values, at);
  }

  private static native long find(long shape, int kind, int index);

  private static native double[] descriptions(long shape, int kind);

  private static native double[] corners(long shape, int kind);

  private static native byte[] contents(long shape, int outer, int inner);

  private static native double[] gaps(long shape, int kind, int[] indices, double[] point);
}
