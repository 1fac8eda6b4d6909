package io.scenelog.geometry.measure;

import io.scenelog.contracts.inspection.Metrics.PrincipalAxes;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.shape.Eigenvectors;
import io.scenelog.geometry.shape.Moments;
import java.util.List;

/** The axes of inertia, as a right-handed frame. */
final class InertiaAxes {
  private InertiaAxes() {}

  static PrincipalAxes of(Moments moments) {
    Vec3[] frame = Eigenvectors.of(moments::inertiaTimes);
    List<Vec3> axes = List.of(frame[0], frame[1], frame[0].cross(frame[1]));
    return new PrincipalAxes(
        axes, axes.stream().map(axis -> axis.dot(moments.inertiaTimes(axis))).toList());
  }
}
