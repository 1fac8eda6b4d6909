package io.scenelog.geometry.worker;

import io.scenelog.contracts.display.BuildDisplayMesh;
import io.scenelog.contracts.document.ReadDocument;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.PlaceShapes;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteBodyFiles;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.graph.FindRegions;
import io.scenelog.contracts.graph.FitRegions;
import io.scenelog.contracts.graph.MapRegions;
import io.scenelog.contracts.graph.RebuildSolid;
import io.scenelog.contracts.inspection.CheckClearance;
import io.scenelog.contracts.inspection.CompareSurfaces;
import io.scenelog.contracts.inspection.DescribeElements;
import io.scenelog.contracts.inspection.FindFlaws;
import io.scenelog.contracts.inspection.FindNearest;
import io.scenelog.contracts.inspection.Measure;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.preview.Render;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.contracts.script.TransformShape;
import io.scenelog.contracts.selection.FindElements;
import io.scenelog.contracts.selection.FollowElements;
import io.scenelog.geometry.clearance.Clearances;
import io.scenelog.geometry.clearance.Deviations;
import io.scenelog.geometry.clearance.Distances;
import io.scenelog.geometry.display.DisplayMeshes;
import io.scenelog.geometry.exchange.BodyFiles;
import io.scenelog.geometry.exchange.Exchange;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.manual.Manuals;
import io.scenelog.geometry.measure.Descriptions;
import io.scenelog.geometry.measure.Measuring;
import io.scenelog.geometry.preview.Previews;
import io.scenelog.geometry.reconstruction.session.SessionJobs;
import io.scenelog.geometry.script.Scripts;
import io.scenelog.geometry.selection.Finding;
import io.scenelog.geometry.selection.Following;
import io.scenelog.geometry.validation.Flaws;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Every job that a worker knows, and the function that does it. */
public final class Jobs {
  private final Map<Class<?>, Function<Job<?>, Object>> functions = new HashMap<>();

  public Jobs(Workbench bench) {
    var scripts = new Scripts(bench);
    on(RunScript.class, scripts::run);
    on(TransformShape.class, scripts::transform);
    on(FindElements.class, job -> Finding.find(job, bench));
    on(FollowElements.class, job -> Following.follow(job, bench));
    on(ReadDocument.class, job -> Manuals.read(job, bench.blobs()));
    on(ReadParts.class, job -> Exchange.read(job, bench));
    on(WriteParts.class, job -> Exchange.write(job, bench));
    on(BuildDisplayMesh.class, job -> DisplayMeshes.build(job, bench));
    on(PlaceShapes.class, job -> Exchange.place(job, bench));
    on(WriteBodyFiles.class, job -> BodyFiles.write(job, bench));
    on(DescribeElements.class, job -> Descriptions.of(job, bench));
    on(FindFlaws.class, job -> Flaws.find(job, bench));
    on(FindNearest.class, job -> Distances.nearest(job, bench));
    on(CheckClearance.class, new Clearances(bench)::check);
    on(CompareSurfaces.class, job -> Deviations.compare(job, bench));
    var reconstruction = new SessionJobs(bench);
    on(Render.class, job -> Previews.render(job, bench, reconstruction));
    on(FindRegions.class, reconstruction::find);
    on(FitRegions.class, reconstruction::fit);
    on(RebuildSolid.class, reconstruction::build);
    on(MapRegions.class, reconstruction::show);
    on(Measure.class, job -> Measuring.measure(job, bench));
  }

  /** Runs a job in this process. It fails with a {@link Refusal}, unless Scenelog is at fault. */
  @SuppressWarnings("unchecked") // Each function was declared for its job's result.
  public <R> R run(Job<R> job) {
    Function<Job<?>, Object> function =
        Objects.requireNonNull(
            functions.get(job.getClass()), () -> "No function for " + job.getClass());
    try {
      return (R) function.apply(job);
    } catch (KernelException e) {
      throw new Refusal(
          ErrorCode.GEOMETRY_FAILED,
          "The geometry kernel failed: %s. A faulty shape is the usual cause.",
          e.getMessage());
    }
  }

  private <R, J extends Job<R>> void on(Class<J> type, Function<J, R> function) {
    functions.put(type, job -> Objects.requireNonNull(function.apply(type.cast(job))));
  }
}
