package io.scenelog.geometry;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.inspection.Measure;
import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.worker.Jobs;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A worker in the test's own process, with empty caches. */
public final class TestWorker {
  private final Workbench bench;
  private final Jobs jobs;

  public TestWorker(Path folder) {
    bench = new Workbench(new FolderBlobs(folder));
    jobs = new Jobs(bench);
  }

  public static RunScript scriptJob(String code) {
    return new RunScript(code, Json.tree(Map.of()), 60);
  }

  public Workbench bench() {
    return bench;
  }

  public <R> R run(Job<R> job) {
    return jobs.run(job);
  }

  public Failure failure(Job<?> job) {
    return catchThrowableOfType(Refusal.class, () -> run(job)).failure();
  }

  public RunScript.Result script(String code) {
    return run(scriptJob(code));
  }

  /** The shape that a JavaScript expression gives. */
  public Geometry geometry(String expression) {
    return script("scene.add(" + expression + ", {id: 'it'})").added().getFirst().geometry();
  }

  public Metrics measure(Geometry... geometries) {
    return run(new Measure(List.of(geometries), null));
  }

  public ReadParts readJob(String name, byte[] content) {
    var file = new StoredFile(name, bench.blobs().put(content, Blobs.Keep.CACHED), content.length);
    return new ReadParts(new InputFile(file, List.of()), FileFormat.ofFile(name), null);
  }

  public byte[] write(FileFormat format, List<Part> parts) {
    return bench.blobs().read(run(new WriteParts("scene", parts, format, null, null, null)).blob());
  }
}
