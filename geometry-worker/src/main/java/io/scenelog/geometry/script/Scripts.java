package io.scenelog.geometry.script;

import io.scenelog.contracts.script.RunScript;
import io.scenelog.contracts.script.TransformShape;
import io.scenelog.geometry.graph.ShapeGraph;
import io.scenelog.geometry.job.Workbench;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Runs scripts, each in a fresh sandbox, on one graph of shapes that outlives them. */
public final class Scripts {
  /** Not the common pool, which clears the thread-locals that GraalJS relies on. */
  private static final Executor PREPARING =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("sandbox").daemon().factory());

  private final Api api = Api.complete();
  private final Workbench bench;
  private final ShapeGraph graph;

  /** The next run's sandbox, which is made while the worker waits. */
  private CompletableFuture<Sandbox> next = CompletableFuture.supplyAsync(Sandbox::new, PREPARING);

  public Scripts(Workbench bench) {
    this.bench = bench;
    graph = new ShapeGraph(bench.cancellation());
  }

  public RunScript.Result run(RunScript job) {
    Sandbox sandbox = next.join();
    try {
      return new ScriptRun(job, api, sandbox, graph, bench).execute();
    } finally {
      next =
          CompletableFuture.supplyAsync(
              () -> {
                sandbox.close();
                return new Sandbox();
              },
              PREPARING);
    }
  }

  public TransformShape.Result transform(TransformShape job) {
    return Sizing.transform(job, graph, bench);
  }
}
