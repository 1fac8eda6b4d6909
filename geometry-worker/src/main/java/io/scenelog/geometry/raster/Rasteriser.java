package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a panel. Each core takes the next band from the top. A figure is projected when its first
 * band needs it and let go after its last, so memory does not grow with the number of instances.
 */
public final class Rasteriser {
  private final Panel panel;
  private final Canvas canvas;
  private final boolean findSpots;
  private final List<Actor> actors;
  private final Bins actorBins;
  private final int bands;
  private final Haze haze;
  private final Optional<Slope> capDepth;
  private final Sightings sightings;
  private final AtomicInteger nextBand = new AtomicInteger();

  /** A figure, from when its box is known until it has been drawn. */
  private final class Actor {
    final int index;
    final Bounds box;
    final int reach;
    private int bandsLeft;
    private @Nullable Projection projection;

    Actor(int index) {
      this.index = index;
      box = samplesAround(panel.figures().get(index).boundsIn(panel.lens().toEye()));
      boolean aside =
          box.max().x() < -Band.APRON
              || box.min().x() > Lens.SAMPLES * panel.lens().width() + Band.APRON;
      reach =
          aside
              ? Band.NONE
              : Band.reached(
                  box.min().y(),
                  Math.min(box.max().y(), Lens.SAMPLES * panel.lens().height() - Band.APRON - 1));
      bandsLeft = Band.last(reach) - Band.first(reach) + 1;
    }

    synchronized Projection take() {
      Projection made = projection == null ? new Projection(panel, index, box, reach) : projection;
      projection = made;
      pass();
      return made;
    }

    /** Notes that one more band is done with it. */
    synchronized void pass() {
      if (--bandsLeft == 0) {
        projection = null;
      }
    }
  }

  private Rasteriser(Panel panel, Canvas canvas, boolean findSpots) {
    this.panel = panel;
    this.canvas = canvas;
    this.findSpots = findSpots;
    bands = Math.ceilDiv(panel.lens().height(), Band.PIXEL_ROWS);
    actors = IntStream.range(0, panel.figures().size()).parallel().mapToObj(Actor::new).toList();
    actorBins = new Bins(actors.stream().mapToInt(actor -> actor.reach).toArray(), 0, bands - 1);
    haze =
        actors.stream()
            .map(actor -> actor.box)
            .reduce(Bounds::union)
            .map(all -> Haze.between(all.min().z(), all.max().z()))
            .orElse(Haze.between(0, 0));
    capDepth = panel.section().flatMap(panel.lens()::depthsOf);
    sightings = new Sightings(panel);
  }

  /**
   * Draws a panel on a canvas.
   *
   * @param findSpots whether {@link Sightings#spotOn} will be asked
   */
  public static Sightings draw(
      Panel panel, Canvas canvas, boolean findSpots, Cancellation cancellation) {
    var rasteriser = new Rasteriser(panel, canvas, findSpots);
    IntStream.range(0, Math.min(rasteriser.bands, Runtime.getRuntime().availableProcessors()))
        .parallel()
        .forEach(_ -> rasteriser.work(cancellation));
    return rasteriser.sightings;
  }

  private void work(Cancellation cancellation) {
    var band = new Band(panel.lens());
    var ink = new Ink(band);
    var glass = new Glass(band, haze);
    for (int number; (number = nextBand.getAndIncrement()) < bands; ) {
      cancellation.check();
      band.start(number);
      var opaque = new ArrayList<Projection>();
      var seeThrough = new ArrayList<Actor>();
      actorBins.forEach(
          number,
          index -> {
            Actor actor = actors.get(index);
            if (!panel.figures().get(index).opaque()) {
              seeThrough.add(actor);
            } else if (band.hides(actor.box)) {
              actor.pass();
            } else {
              opaque.add(drawOpaque(band, actor));
            }
          });
      if (!opaque.isEmpty()) {
        shade(band);
        opaque.forEach(ink::draw);
        ink.print(canvas);
      }
      List<Projection> clear = seeThrough.stream().map(Actor::take).toList();
      if (!clear.isEmpty()) {
        clear.forEach(
            seen -> seen.triangleBins.forEach(band.number, triangle -> glass.draw(seen, triangle)));
        glass.print(canvas);
        clear.forEach(ink::draw);
        ink.print(canvas);
      }
      sightings.probe(band);
    }
  }

  private Projection drawOpaque(Band band, Actor actor) {
    Projection seen = actor.take();
    band.admit(actor.box);
    if (seen.figure.filling() != Figure.Filling.OPEN && seen.cut.count > 0) {
      capDepth.ifPresent(depth -> band.cap(seen, depth));
    }
    seen.triangleBins.forEach(band.number, triangle -> band.draw(seen, triangle));
    return seen;
  }

  private void shade(Band band) {
    for (int row = band.firstPixelRow(); row < band.firstPixelRow() + band.pixelRows(); row++) {
      band.resolve(row, haze, canvas.pixels(), canvas.offset(row));
    }
    if (findSpots) {
      sightings.search(band);
    }
  }

  /**
   * The samples and depths of a box in the eye's coordinates; all, if it reaches behind the eye.
   */
  private Bounds samplesAround(Bounds box) {
    Lens lens = panel.lens();
    if (lens.remoteness(box.max().z()) < Lens.NEAREST) {
      double deep = lens.scale() / lens.convergence();
      return new Bounds(
          new Vec3(0, 0, -deep), new Vec3(2 * lens.centerX(), 2 * lens.centerY(), deep));
    }
    return IntStream.range(0, 8)
        .mapToObj(corner -> lens.sample(box.corner(corner)))
        .map(point -> new Bounds(point, point))
        .reduce(Bounds::union)
        .orElseThrow();
  }
}
