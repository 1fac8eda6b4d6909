package io.scenelog.geometry.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The triangles and caps that have won samples of a band, by number. */
final class Owners {
  /** The owner of a sample that shows the paper. */
  static final int NOBODY = 0;

  private static final int UNEVEN = -1;

  private final Spans spans = new Spans();
  private Owner[] owners = new Owner[1024];
  private int count = 1;

  private static final class Owner {
    final Projection seen;
    final int triangle;

    /** The same for owners that shade smoothly into each other. */
    final long patch;

    /** Worked out when a sample of it first shows. */
    @Nullable Skin skin;

    /** Its colour, if that is known to be the same all over. */
    int color = UNEVEN;

    Owner(Projection seen, int triangle, int patch) {
      this.seen = seen;
      this.triangle = triangle;
      this.patch = (long) seen.index << Integer.SIZE | Integer.toUnsignedLong(patch);
    }
  }

  void clear() {
    // Projections must not outlast their last band.
    Arrays.fill(owners, 0, count, null);
    count = 1;
  }

  /** The number that the next one to be added gets. */
  int next() {
    return count;
  }

  void addTriangle(Projection seen, int triangle) {
    boolean plain = seen.figure.paint().pattern() instanceof Paint.Plain;
    add(new Owner(seen, triangle, plain ? seen.figure.shape().faceOf(triangle) : triangle));
  }

  void addCap(Projection seen) {
    var cap = new Owner(seen, 0, -1);
    cap.skin = Skin.Hatched.of(seen);
    add(cap);
  }

  /** The index of its figure, or -1. */
  int figureOf(int owner) {
    return owner == NOBODY ? -1 : owners[owner].seen.index;
  }

  /** Whether two samples side by side have all but the same colour. */
  boolean alike(int one, int other) {
    return one == other
        || (one != NOBODY && other != NOBODY && owners[one].patch == owners[other].patch);
  }

  int colorAt(int number, double x, double y) {
    Owner owner = owners[number];
    if (owner.color != UNEVEN) {
      return owner.color;
    }
    Skin skin = owner.skin;
    return (skin == null ? dress(owner) : skin).colorAt(x, y);
  }

  private Skin dress(Owner owner) {
    int[] corners = owner.seen.corners;
    int first = 3 * owner.triangle;
    spans.set(owner.seen, corners[first], corners[first + 1], corners[first + 2]);
    Skin skin = Skin.of(owner.seen, owner.triangle, spans);
    owner.skin = skin;
    owner.color = skin instanceof Skin.Flat(int color) ? color : UNEVEN;
    return skin;
  }

  private void add(Owner owner) {
    if (count == owners.length) {
      owners = Arrays.copyOf(owners, 2 * count);
    }
    owners[count++] = owner;
  }
}
