package io.scenelog.geometry.script;

import io.scenelog.contracts.script.RunScript;
import io.scenelog.contracts.script.TransformShape;
import io.scenelog.geometry.graph.ShapeGraph;
import io.scenelog.geometry.job.Workbench;

/** Runs scripts, each in a fresh sandbox, on one graph of shapes that outlives them. */
public final class Scripts {
  private final Api api = Api.complete();
  private final Workbench bench;
  private final ShapeGraph graph;

  public Scripts(Workbench bench) {
    this.bench = bench;
    graph = new ShapeGraph(bench.cancellation());
  }

  public RunScript.Result run(RunScript job) {
    try (var sandbox = new Sandbox()) {
      return new ScriptRun(job, api, sandbox, graph, bench).execute();
    }
  }

  public TransformShape.Result transform(TransformShape job) {
    return Sizing.transform(job, graph, bench);
  }
}
