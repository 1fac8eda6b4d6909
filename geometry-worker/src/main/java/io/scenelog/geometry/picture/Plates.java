package io.scenelog.geometry.picture;

import io.scenelog.contracts.space.Vec3;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds each label of a panel a place where it covers no other. */
final class Plates {
  private static final int RINGS = 10;
  private static final int DIRECTIONS = 12;
  private static final double RING_STEP = 14;
  private static final double GAP = 2;

  private final int width;
  private final int height;
  private final List<Rectangle2D> taken = new ArrayList<>();

  Plates(int width, int height) {
    this.width = width;
    this.height = height;
  }

  void reserve(Rectangle2D box) {
    taken.add(box);
  }

  /** The share of the panel that is taken. */
  double covered() {
    return taken.stream().mapToDouble(box -> box.getWidth() * box.getHeight()).sum()
        / width
        / height;
  }

  /** The free place that is nearest to a centre, if there is one near. */
  Optional<Rectangle2D> near(Vec3 center, double wide, double tall) {
    for (int ring = 0; ring <= RINGS; ring++) {
      for (int step = 0; step < (ring == 0 ? 1 : DIRECTIONS); step++) {
        double angle = 2 * Math.PI * step / DIRECTIONS;
        Rectangle2D box =
            at(
                center.plus(new Vec3(Math.sin(angle), -Math.cos(angle), 0).times(ring * RING_STEP)),
                wide,
                tall);
        if (taken.stream()
            .noneMatch(
                other ->
                    other.intersects(
                        box.getX() - GAP, box.getY() - GAP, wide + 2 * GAP, tall + 2 * GAP))) {
          taken.add(box);
          return Optional.of(box);
        }
      }
    }
    return Optional.empty();
  }

  /** About a centre, and moved into the panel. */
  Rectangle2D at(Vec3 center, double wide, double tall) {
    return new Rectangle2D.Double(
        Math.max(GAP, Math.min(center.x() - wide / 2, width - wide - GAP)),
        Math.max(GAP, Math.min(center.y() - tall / 2, height - tall - GAP)),
        wide,
        tall);
  }
}
