package io.scenelog.geometry.script;

import static io.scenelog.contracts.error.ErrorCode.GEOMETRY_FAILED;
import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;
import static io.scenelog.contracts.error.ErrorCode.SCRIPT_FAILED;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.geometry.graph.Built;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.ShapeGraph;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.shape.ShapeData;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** One run of a script. It joins the API to the sandbox, and carries values between the two. */
final class ScriptRun {
  private static final Pattern CATCH = Pattern.compile("}\\s*catch\\b");
  private static final int DESCRIBED_SHAPES = 16;

  private record Described(LazyShape shape, ElementKind kind) {}

  private final RunScript job;
  private final Api api;
  private final Sandbox sandbox;
  private final ShapeGraph graph;
  private final Workbench bench;
  private final Readings readings;
  private final boolean catches;
  private final SceneEdits edits = new SceneEdits();
  private final LinkedHashMap<Described, List<Feature>> described = new LinkedHashMap<>();

  ScriptRun(RunScript job, Api api, Sandbox sandbox, ShapeGraph graph, Workbench bench) {
    this.job = job;
    this.api = api;
    this.sandbox = sandbox;
    this.graph = graph;
    this.bench = bench;
    readings = new Readings(job.bodies());
    catches = CATCH.matcher(job.code()).find();
  }

  RunScript.Result execute() {
    bench.cancellation().onRequest(sandbox::cancel);
    api.functions().forEach(function -> sandbox.define(function.name(), bind(function, this)));
    sandbox.define(
        "params", sandbox.fromJson(job.params() instanceof ObjectNode given ? given : Map.of()));
    try {
      sandbox.run(job.code());
    } catch (Refusal | Readings.Unpinned e) {
      if (!readings.rehearsing()) {
        throw e;
      }
    }
    return readings.rehearsing()
        ? RunScript.Result.wanting(readings.read(), readings.wanted())
        : edits.commit(bench, readings);
  }

  Sandbox sandbox() {
    return sandbox;
  }

  Workbench bench() {
    return bench;
  }

  SceneEdits edits() {
    return edits;
  }

  Readings readings() {
    return readings;
  }

  boolean catches() {
    return catches;
  }

  Built build(LazyShape shape, Consumer<ShapeData> meanwhile) {
    if (readings.rehearsing()) {
      throw new Readings.Unpinned();
    }
    return graph.build(shape.node(), meanwhile);
  }

  /** A shape's elements in the scene's coordinates. Those of the last few shapes are kept. */
  List<Feature> described(LazyShape shape, ElementKind kind) {
    if (described.size() > DESCRIBED_SHAPES) {
      described.pollFirstEntry();
    }
    return described.computeIfAbsent(
        new Described(shape, kind),
        _ ->
            build(shape, _ -> {}).data().inspect(brep -> Topology.describe(brep, kind)).stream()
                .map(each -> readings.named(shape, each.moved(shape.placement())))
                .toList());
  }

  ProxyExecutable bind(Api.Callable callable, Object self) {
    return arguments -> {
      try {
        Refusal.check(
            arguments.length <= callable.arity(),
            "it takes at most %d arguments, but got %d.",
            callable.arity(),
            arguments.length);
        return toScript(callable.body().apply(self, new ScriptCall(this, List.of(arguments))));
      } catch (Refusal refusal) {
        throw sandbox.raise(within(callable, refusal));
      } catch (KernelException e) {
        throw sandbox.raise(
            new Refusal(GEOMETRY_FAILED, "%s failed: %s.", callable.name(), e.getMessage()));
      }
    };
  }

  @Nullable Object toScript(@Nullable Object result) {
    return switch (result) {
      case null -> null;
      case Number _, String _, Boolean _, Value _ -> result;
      case Picked picked -> {
        Map<String, Api.Callable> methods = api.methodsOf(picked);
        yield sandbox.arrayWith(
            picked.features(), new Handle(picked, methods, this), methods.keySet());
      }
      default -> {
        Map<String, Api.Callable> methods = api.methodsOf(result);
        yield methods.isEmpty() ? sandbox.fromJson(result) : new Handle(result, methods, this);
      }
    };
  }

  /** A bad argument is the script's failure, and is shown with the signature that it broke. */
  private static Refusal within(Api.Callable callable, Refusal refusal) {
    Failure failure = refusal.failure();
    if (failure.code() != INVALID_ARGUMENT && failure.code() != SCRIPT_FAILED) {
      return refusal;
    }
    String detail =
        failure.facts().containsKey("line")
            ? failure.detail()
            : callable.signature() + ": " + failure.detail();
    return new Refusal(new Failure(SCRIPT_FAILED, detail, failure.facts()));
  }
}
