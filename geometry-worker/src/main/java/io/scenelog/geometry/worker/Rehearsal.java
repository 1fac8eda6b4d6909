package io.scenelog.geometry.worker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.display.BuildDisplayMesh;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteBodyFiles;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.inspection.Measure;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Render;
import io.scenelog.contracts.preview.Sheet;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.view.Viewpoint;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.journal.blob.Blobs;
import java.util.List;
import java.util.Map;

/** Runs the commonest jobs, so that the JVM can record what a worker needs. */
public final class Rehearsal {
  /** Enough for the JVM to tell which methods are hot. */
  private static final int ROUNDS = 12;

  private static final String SCRIPT =
      """
      const {size = 1} = params, spots = [0, 1, 2].map(i => [10 + 10 * i, 10, 0]);
      let plate = box(40 + size, 30, 4).fillet(3, "|Z");
      for (const at of spots) plate = plate.cut(cylinder(2, 4).translate(at).rotate("Z", 5));
      plate = plate.edges(">Z").chamfer(0.5).union(sphere(3).translate([20, 22, 4]));
      const ring = Array.from({length: 6}, (_, i) => [9 * Math.cos(i), 9 * Math.sin(i)]);
      const parts = {
        plate,
        cup: polygon(ring).extrude(5 + size).shell(1, ">Z"),
        horn: loft([rect(6, 4), circle(size).translate([0, 0, 6])]).mirror("Z"),
        knob: sketch([0, 0]).lineTo(3, 0).arcTo([3, 4]).lineTo(0, 4).close().revolve("Y", 360),
        coil: circle(0.5).sweep(helix(4, 3, size)),
        mark: text("A", 5).extrude(1).scale(2)};
      Object.entries(parts).forEach(([id, part], i) =>
        scene.add(part.translate([0, 0, 9 * i]), {id, name: `Part ${i}`, color: [0.9, 0.5, 0.2]}));
      try { box(1, 1, -1); } catch (e) { console.log(e.message, plate.bounds(), plate.volume()); }
      """;

  private final Jobs jobs;

  private Rehearsal(Jobs jobs) {
    this.jobs = jobs;
  }

  /** Takes an empty folder for blobs. */
  public static void main(String[] arguments) {
    var rehearsal = new Rehearsal(new Jobs(new Workbench(Blobs.open(arguments[0]))));
    List<RunScript.Added> bodies = List.of();
    for (int round = 1; round <= ROUNDS; round++) {
      var params = Map.of("size", 1 + round / 10.0);
      bodies = rehearsal.run(new RunScript(SCRIPT, Json.tree(params), Tool.JOB_SECONDS)).added();
      rehearsal.preview(bodies);
    }
    rehearsal.handOn(bodies.stream().map(RunScript.Added::geometry).toList());
    System.exit(0);
  }

  private void preview(List<RunScript.Added> bodies) {
    List<Render.Shown> shown =
        bodies.stream()
            .map(
                body ->
                    new Render.Shown(
                        new BodyKey(body.id().value()),
                        body.id(),
                        GroupPath.ROOT,
                        body.geometry(),
                        body.style().applyTo(Appearance.DEFAULT),
                        Vec3.ZERO,
                        false))
            .toList();
    Sheet sheet = Sheet.of(null, null, List.of(Sheet.Shot.from(Viewpoint.THREE_QUARTER)));
    run(
        new Render(
            shown, sheet, null, ColorBy.APPEARANCE, true, List.of(), List.of(), null, Map.of()));
  }

  private void handOn(List<Geometry> geometries) {
    run(new Measure(geometries, null));
    run(new WriteBodyFiles(geometries));
    run(new BuildDisplayMesh(geometries.getFirst().shape()));
    var part = new Part("plate", GroupPath.ROOT, geometries.getFirst(), Appearance.DEFAULT);
    for (String name : List.of("a.step", "a.stl", "a.glb")) {
      FileFormat format = FileFormat.ofFile(name);
      WriteParts.Result written =
          run(new WriteParts(name, List.of(part), format, null, null, null));
      var file = new InputFile(new StoredFile(name, written.blob(), written.size()), List.of());
      run(new ReadParts(file, format, null));
    }
  }

  /** Through JSON and back, as between a worker and its parent. */
  @CanIgnoreReturnValue
  private <R> R run(Job<R> job) {
    return job.read(Json.bytes(jobs.run(JobOrder.of(job).read())));
  }
}
