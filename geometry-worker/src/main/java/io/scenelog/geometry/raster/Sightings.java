package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Vec3;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;

/** What turned out to show in a panel, for whoever puts labels on it. */
public final class Sightings {
  private static final int EVERY_ROWS = 2;

  /** The middle of a run of pixels of one figure, and how good a place that is to point at. */
  private record Spot(double x, double y, double merit) {}

  private static final Comparator<Spot> BETTER =
      Comparator.comparingDouble(Spot::merit)
          .thenComparingDouble(Spot::y)
          .thenComparingDouble(Spot::x);

  private final Panel panel;
  private final Map<Integer, Spot> spots = new ConcurrentHashMap<>();
  private final Set<Vec3> shown = ConcurrentHashMap.newKeySet();

  Sightings(Panel panel) {
    this.panel = panel;
  }

  /** A pixel well inside what shows of an opaque figure, by its index in the panel. */
  public Optional<Vec3> spotOn(int figure) {
    return Optional.ofNullable(spots.get(figure)).map(spot -> new Vec3(spot.x(), spot.y(), 0));
  }

  /** Whether one of the panel's probes shows. */
  public boolean shows(Vec3 probe) {
    return shown.contains(probe);
  }

  void probe(Band band) {
    for (Vec3 probe : panel.probes()) {
      panel
          .lens()
          .pixel(probe)
          .filter(
              at ->
                  at.x() >= 0
                      && at.x() < panel.lens().width()
                      && Math.floor(at.y() / Band.PIXEL_ROWS) == band.number)
          .map(at -> at.times(Lens.SAMPLES))
          .filter(at -> band.shows(at.x(), at.y(), at.z()))
          .filter(
              _ ->
                  panel.section().stream()
                      .allMatch(cut -> probe.minus(cut.point()).dot(cut.direction()) <= 0))
          .ifPresent(_ -> shown.add(probe));
    }
  }

  void search(Band band) {
    int width = panel.lens().width();
    for (int y = band.firstPixelRow();
        y < band.firstPixelRow() + band.pixelRows();
        y += EVERY_ROWS) {
      int start = 0;
      for (int x = 1; x <= width; x++) {
        int figure = band.figureAt(start, y);
        if (x == width || band.figureAt(x, y) != figure) {
          if (figure >= 0) {
            int middle = (start + x) / 2;
            var spot =
                new Spot(
                    middle, y, Math.sqrt(x - start) * (1 + room(band, middle, y, (x - start) / 2)));
            spots.merge(figure, spot, BinaryOperator.maxBy(BETTER));
          }
          start = x;
        }
      }
    }
  }

  /** How far the same figure goes on both above and below a pixel, within its band. */
  private static int room(Band band, int x, int y, int most) {
    int figure = band.figureAt(x, y);
    int within = Math.min(y - band.firstPixelRow() + 1, band.firstPixelRow() + Band.PIXEL_ROWS - y);
    int room = 0;
    while (room < Math.min(most, within)
        && band.figureAt(x, y - room - 1) == figure
        && band.figureAt(x, y + room + 1) == figure) {
      room++;
    }
    return room;
  }
}
