package io.scenelog.geometry.preview;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.annotation.Drawing;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Motion;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Render;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.view.Callout;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.picture.Picture;
import io.scenelog.geometry.picture.Pictures;
import io.scenelog.geometry.raster.Figure;
import io.scenelog.geometry.reconstruction.session.RegionMap;
import io.scenelog.geometry.reconstruction.session.SessionJobs;
import io.scenelog.geometry.tessellation.Tessellation;
import io.scenelog.journal.blob.Blobs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renders bodies. Each distinct shape is tessellated once. */
public final class Previews {
  private final Render job;
  private final Workbench bench;
  private final Studies studies;
  private final Map<BodyKey, Placement> poses;

  private Previews(Render job, Workbench bench, Studies studies) {
    this.studies = studies;
    this.job = job;
    this.bench = bench;
    Render.Moment moment = job.moment();
    poses =
        moment == null
            ? Map.of()
            : Json.read(bench.blobs().read(moment.motion()), Motion.class).at(moment.seconds());
  }

  public static Render.Result render(Render job, Workbench bench, SessionJobs sessions) {
    return store(new Previews(job, bench, new Studies(job, sessions)).picture(), bench);
  }

  /** Renders any picture into the cache of blobs. */
  private static Render.Result store(Picture picture, Workbench bench) {
    byte[] png = Pictures.png(picture, bench.cancellation());
    return new Render.Result(bench.blobs().put(png, Blobs.Keep.CACHED), png.length);
  }

  private Picture picture() {
    Map<Shape, Tessellation> shapes =
        job.bodies().stream()
            .map(body -> body.geometry().shape())
            .distinct()
            .toList()
            .parallelStream()
            .collect(
                Collectors.toMap(
                    shape -> shape, shape -> bench.tessellator().of(bench.load(shape))));
    var coloring = new Coloring(job.colorBy(), bench, studies);
    var figures = new ArrayList<Figure>();
    var indices = new HashMap<BodyKey, Integer>();
    // The largest come first: they hide the most, and get the legend's room.
    for (Render.Shown body :
        job.bodies().stream()
            .sorted(Comparator.comparingDouble(body -> -body.geometry().bounds().diagonal()))
            .toList()) {
      Tessellation shape = Objects.requireNonNull(shapes.get(body.geometry().shape()));
      if (shape.mesh().triangleCount() > 0) {
        indices.put(body.key(), figures.size());
        figures.add(
            new Figure(
                shape,
                studies.of(body).map(RegionMap::borders).orElseGet(shape::edges),
                body.geometry().placement().then(motion(body)),
                coloring.paint(body, shape),
                filling(body),
                body.selected()));
      }
    }
    return new Picture(
        figures,
        job.sheet(),
        Optional.ofNullable(job.section()),
        drawings(),
        cards(indices),
        job.bodies().stream()
            .filter(_ -> job.colorBy() == ColorBy.SURFACE_TYPE)
            .flatMap(body -> studies.numbers(body, body.geometry().placement().then(motion(body))))
            .toList(),
        coloring.legend());
  }

  private Placement motion(Render.Shown body) {
    return poses
        .getOrDefault(body.key(), Placement.IDENTITY)
        .then(Placement.translation(body.offset()));
  }

  private Figure.Filling filling(Render.Shown body) {
    Shape shape = body.geometry().shape();
    return switch (shape.kind()) {
      case SOLID -> Figure.Filling.SOLID;
      case SURFACE -> Figure.Filling.OPEN;
      case MESH ->
          job.section() != null && bench.gauge().counts(bench.load(shape)).solid() > 0
              ? Figure.Filling.CLOSED
              : Figure.Filling.OPEN;
    };
  }

  private List<Drawing> drawings() {
    Map<BodyKey, Placement> motions =
        job.bodies().stream().collect(Collectors.toMap(Render.Shown::key, this::motion));
    return job.drawings().stream()
        .map(
            drawing ->
                drawing.moved(
                    pin ->
                        pin.at(
                            motions
                                .getOrDefault(pin.body(), Placement.IDENTITY)
                                .point(pin.point()))))
        .toList();
  }

  private List<Picture.Card> cards(Map<BodyKey, Integer> indices) {
    Function<List<BodyKey>, List<Integer>> figures =
        keys -> keys.stream().filter(indices::containsKey).map(indices::get).toList();
    Stream<Picture.Card> callouts =
        job.callouts().stream()
            .map(
                callout ->
                    new Picture.Card(
                        callout.text(),
                        callout.severity() == Callout.Severity.INFO
                            ? Picture.Tone.INFO
                            : Picture.Tone.WARNING,
                        figures.apply(callout.bodies())));
    Stream<Picture.Card> labels =
        job.bodies().stream()
            .filter(_ -> job.labelled())
            .map(
                body ->
                    new Picture.Card(
                        body.id().value(), Picture.Tone.PLAIN, figures.apply(List.of(body.key()))));
    return Stream.concat(callouts, labels).toList();
  }
}
