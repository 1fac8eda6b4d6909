package io.scenelog.geometry.script;

import static io.scenelog.contracts.error.ErrorCode.GEOMETRY_FAILED;
import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;
import static io.scenelog.contracts.error.ErrorCode.SCRIPT_FAILED;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.graph.ShapeGraph;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.KernelException;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** One run of a script. It joins the API to the sandbox, and carries values between the two. */
record ScriptRun(
    RunScript job, Api api, Sandbox sandbox, ShapeGraph graph, Workbench bench, SceneEdits edits) {
  RunScript.Result execute() {
    bench.cancellation().onRequest(sandbox::cancel);
    api.functions().forEach(function -> sandbox.define(function.name(), bind(function, this)));
    sandbox.define(
        "params", sandbox.fromJson(job.params() instanceof ObjectNode given ? given : Map.of()));
    sandbox.run(job.code());
    return edits.commit(bench);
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
      case List<?> items -> sandbox.arrayOf(items.stream().map(this::toScript).toArray());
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
