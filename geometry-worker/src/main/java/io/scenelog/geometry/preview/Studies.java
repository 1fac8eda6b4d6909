package io.scenelog.geometry.preview;

import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Render;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.picture.Legend;
import io.scenelog.geometry.picture.Picture;
import io.scenelog.geometry.raster.Paint;
import io.scenelog.geometry.raster.Rgb;
import io.scenelog.geometry.reconstruction.session.RegionMap;
import io.scenelog.geometry.reconstruction.session.SessionJobs;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reconstruction sessions of a preview's bodies: their regions, numbers and deviations. */
final class Studies {
  /** More numbers than this would hide the part, so only the largest faces get one. */
  private static final int NUMBERED = 300;

  private final Map<BodyKey, RegionMap> maps = new HashMap<>();
  private final Map<BodyKey, double[]> deviations = new HashMap<>();
  private final double worst;

  Studies(Render job, SessionJobs sessions) {
    job.sessions()
        .forEach(
            (body, session) -> {
              maps.put(body, sessions.map(session));
              if (job.colorBy() == ColorBy.DEVIATION) {
                deviations.put(body, sessions.deviations(session));
              }
            });
    worst = deviations.values().stream().flatMapToDouble(Arrays::stream).max().orElse(0);
  }

  Optional<RegionMap> of(Render.Shown body) {
    return Optional.ofNullable(maps.get(body.key()));
  }

  Paint.Pattern deviation(Render.Shown body) {
    double[] own = deviations.get(body.key());
    return own == null
        ? new Paint.Plain()
        : new Paint.ByTriangle(triangle -> Rgb.ramp(worst == 0 ? 0 : own[triangle] / worst));
  }

  Legend scale() {
    return new Legend.Scale("deviation, mm", 0, worst);
  }

  /** Each face's index, as in {@code face:12}. */
  Stream<Picture.Tag> numbers(Render.Shown body, Placement at) {
    return of(body).stream()
        .flatMap(
            map -> {
              double[] areas = IntStream.range(0, map.count()).mapToDouble(map::area).toArray();
              return IntStream.range(0, map.count())
                  .boxed()
                  .filter(region -> areas[region] > 0)
                  .sorted(Comparator.comparingDouble(region -> -areas[region]))
                  .limit(NUMBERED)
                  .map(region -> new Picture.Tag(region.toString(), at.point(map.anchor(region))));
            });
  }
}
