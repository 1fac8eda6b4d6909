package io.scenelog.geometry.reconstruction.session;

import static io.scenelog.contracts.error.ErrorCode.UNREADABLE_FILE;

import com.github.benmanes.caffeine.cache.Cache;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.graph.FindRegions;
import io.scenelog.contracts.graph.FitRegions;
import io.scenelog.contracts.graph.FittedRegions;
import io.scenelog.contracts.graph.MapRegions;
import io.scenelog.contracts.graph.NodeCounts;
import io.scenelog.contracts.graph.Parameters;
import io.scenelog.contracts.graph.RebuildSolid;
import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.reconstruction.Constraints;
import io.scenelog.geometry.reconstruction.Fitting;
import io.scenelog.geometry.reconstruction.cluster.Congruence;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.solid.RebuiltSolid;
import io.scenelog.geometry.reconstruction.solid.RegionTopology;
import io.scenelog.geometry.reconstruction.solid.SolidBuilder;
import io.scenelog.geometry.reconstruction.surface.Surface;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.journal.blob.Blobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The three steps of a reconstruction: find regions, fit them, build the solid. */
public final class SessionJobs {
  private final Workbench bench;
  private final Sessions sessions;
  private final Cache<RebuildSolid, RebuiltSolid> rebuilt = Sessions.lastOne();

  public SessionJobs(Workbench bench) {
    this.bench = bench;
    sessions = new Sessions(bench);
  }

  public FindRegions.Result find(FindRegions job) {
    if (job.shape().kind() != BodyKind.MESH) {
      Metrics.TopologyCounts own = bench.gauge().counts(bench.load(job.shape()));
      return new FindRegions.Result(new NodeCounts(own.face(), own.edge(), own.vertex()), null);
    }
    Segmentation regions =
        Fitting.segment(sessions.mesh(job.shape()), given(job.tolerance()), bench.cancellation());
    RegionTopology topology = RegionTopology.of(regions);
    return new FindRegions.Result(
        new NodeCounts(regions.regions().size(), topology.chains().size(), topology.cornerCount()),
        sessions.store(job.shape(), regions));
  }

  public FitRegions.Result fit(FitRegions job) {
    Segmentation before = sessions.load(job.from());
    checkFaces(
        before,
        Stream.of(
                job.forced().keySet(),
                job.kept(),
                job.sameSize().stream().flatMap(List::stream).toList())
            .flatMap(Collection::stream));
    var fixed = new HashMap<Integer, Surface>();
    var forced = new HashMap<>(job.forced());
    for (int face : job.kept()) {
      Surface surface = before.regions().get(face).surface();
      if (forced.getOrDefault(face, surface.type()) == surface.type()) {
        fixed.put(face, surface);
        forced.remove(face);
      }
    }
    Segmentation after =
        Fitting.refit(
            found(job, before),
            new Constraints(forced, fixed, job.sameSize()),
            given(job.tolerance()),
            bench.cancellation());
    Placement placement = job.from().subject().placement();
    List<FitRegions.Fit> fits =
        IntStream.range(0, after.regions().size())
            .mapToObj(
                face -> {
                  Region region = after.regions().get(face);
                  return new FitRegions.Fit(
                      region.surface().type(),
                      parameters(region, placement),
                      region.rmsResidual(),
                      region.confidence(),
                      after.triangles(face).length);
                })
            .toList();
    return new FitRegions.Result(
        sessions.store(job.from().subject().shape(), after),
        fits,
        Congruence.clusters(after),
        Objects.requireNonNullElse(job.tolerance(), after.noise().tolerance()));
  }

  /** The regions as they were before any pass, so that no pass inherits another's tolerance. */
  private Segmentation found(FitRegions job, Segmentation latest) {
    var first = new FittedRegions(job.from().subject(), job.found());
    Segmentation found = first.equals(job.from()) ? latest : sessions.load(first);
    if (!Arrays.equals(found.labels(), latest.labels())) {
      throw new Refusal(
          UNREADABLE_FILE,
          "The regions and foundRegions of this session's file disagree. Open a new session on the body.");
    }
    return found;
  }

  public RebuildSolid.Result build(RebuildSolid job) {
    RebuiltSolid solid = rebuild(job);
    ShapeData.store(List.of(solid.shape()), bench.blobs());
    Placement placement = job.from().subject().placement();
    return new RebuildSolid.Result(
        bench.gauge().place(solid.shape(), placement),
        solid.valid(),
        solid.faces(),
        solid.facetedFaces(),
        solid.deviation().max(),
        placement.point(solid.deviation().where()),
        solid.volumeError(),
        solid.unbuilt());
  }

  public MapRegions.Result show(MapRegions job) {
    RegionMap map = map(job.session());
    double[] deviations =
        job.deviations() ? map.deviations(() -> rebuild(job.session()).deviation()) : new double[0];
    return new MapRegions.Result(bench.blobs().put(map.bytes(deviations), Blobs.Keep.CACHED));
  }

  public RegionMap map(RebuildSolid session) {
    return new RegionMap(
        regions(session),
        bench.tessellator().of(bench.load(session.from().subject().shape())).mesh());
  }

  /** For each triangle of the body's own mesh, in millimetres. */
  public double[] deviations(RebuildSolid session) {
    return map(session).deviations(() -> rebuild(session).deviation());
  }

  /**
   * The solid in the shape's own coordinates, not stored. The last is kept, as a picture of it
   * often follows.
   */
  private RebuiltSolid rebuild(RebuildSolid job) {
    return rebuilt.get(job, _ -> SolidBuilder.build(regions(job), bench.cancellation()));
  }

  private Segmentation regions(RebuildSolid job) {
    Segmentation fitted = sessions.load(job.from());
    checkFaces(fitted, job.rejected().stream());
    var regions = new ArrayList<>(fitted.regions());
    job.rejected()
        .forEach(
            face ->
                regions.set(
                    face,
                    Regions.measure(
                        fitted.mesh(),
                        fitted.triangles(face),
                        new Surface.Freeform(),
                        fitted.noise().tolerance())));
    return fitted.with(regions);
  }

  private static void checkFaces(Segmentation regions, Stream<Integer> faces) {
    faces
        .filter(face -> face >= regions.regions().size())
        .findFirst()
        .ifPresent(
            face -> {
              throw new Refusal(
                  UNREADABLE_FILE,
                  "This session's file names face:%d, which its geometry does not have. Open a new session on the body.",
                  face);
            });
  }

  private static Parameters parameters(Region region, Placement at) {
    boolean concave = !region.outward();
    return switch (region.surface()) {
      case Surface.Plane plane ->
          new Parameters(
              at.point(plane.origin()),
              at.direction(plane.normal()),
              null,
              null,
              null,
              null,
              null,
              null,
              null,
              null);
      case Surface.Cylinder cylinder ->
          new Parameters(
              at.point(cylinder.origin()),
              null,
              null,
              null,
              at.direction(cylinder.axis()),
              cylinder.radius(),
              null,
              null,
              null,
              concave);
      case Surface.Cone cone ->
          new Parameters(
              null,
              null,
              null,
              at.point(cone.apex()),
              at.direction(cone.axis()),
              null,
              Math.toDegrees(cone.halfAngle()),
              null,
              null,
              concave);
      case Surface.Sphere sphere ->
          new Parameters(
              null,
              null,
              at.point(sphere.center()),
              null,
              null,
              sphere.radius(),
              null,
              null,
              null,
              concave);
      case Surface.Torus torus ->
          new Parameters(
              null,
              null,
              at.point(torus.center()),
              null,
              at.direction(torus.axis()),
              null,
              null,
              torus.majorRadius(),
              torus.minorRadius(),
              concave);
      case Surface.Freeform() ->
          new Parameters(null, null, null, null, null, null, null, null, null, null);
    };
  }

  private static OptionalDouble given(@Nullable Double tolerance) {
    return tolerance == null ? OptionalDouble.empty() : OptionalDouble.of(tolerance);
  }
}
