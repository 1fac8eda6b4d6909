package io.scenelog.geometry.graph;

import static io.scenelog.contracts.error.ErrorCode.GEOMETRY_FAILED;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Soundness;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.shape.ShapeData;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/** One walk down a recipe. A hasty one goes on from a shape before it is known to be valid. */
final class Pass {
  /** Ends a hasty pass that has made an invalid shape. */
  static final class Unsound extends RuntimeException {}

  private record Input(Built built, LazyShape shape) {}

  /** A shape, and whether it is valid or has a faulty input to blame. */
  private record Made(Built built, BooleanSupplier acceptable) {}

  private record Unconfirmed(Node node, Made made) {}

  private final ShapeGraph graph;
  private final boolean hasty;
  private final Map<String, Unconfirmed> unconfirmed = new LinkedHashMap<>();

  /** Only a boolean is trusted before its check: OCCT can hang on what other steps get wrong. */
  private final Queue<Unconfirmed> untrusted = new ArrayDeque<>();

  Pass(ShapeGraph graph, boolean hasty) {
    this.graph = graph;
    this.hasty = hasty;
  }

  Built find(Node node) {
    Unconfirmed recent = unconfirmed.get(node.key());
    return recent != null ? recent.made().built() : graph.recall(node).orElseGet(() -> make(node));
  }

  /** Waits for the checks, and has the graph remember the shapes up to the first that fails. */
  boolean confirm() {
    for (Unconfirmed step : unconfirmed.values()) {
      if (!step.made().acceptable().getAsBoolean()) {
        return false;
      }
      graph.remember(step.node(), step.made().built());
    }
    return true;
  }

  private Built make(Node node) {
    List<Node> run = node.run();
    Made made = buildRun(run.getFirst().inputs().stream().limit(1).map(this::input).toList(), run);
    if (hasty) {
      var step = new Unconfirmed(node, made);
      unconfirmed.put(node.key(), step);
      if (!node.operation().merges()) {
        untrusted.add(step);
      }
    } else {
      graph.remember(node, made.built());
    }
    return made.built();
  }

  private Input input(LazyShape shape) {
    return new Input(find(shape.node()), shape);
  }

  private static void await(Unconfirmed step) {
    if (!step.made().acceptable().getAsBoolean()) {
      throw new Unsound();
    }
  }

  /**
   * Builds steps at once. If that fails it halves them, which succeeds or finds the line at fault.
   */
  private Made buildRun(List<Input> base, List<Node> steps) {
    var inputs = new ArrayList<>(base);
    steps.forEach(step -> step.inputs().stream().skip(1).map(this::input).forEach(inputs::add));
    Operation operation = steps.getFirst().operation();
    // A step that takes no shape, or only copies one, has nothing to hang on.
    while (!inputs.isEmpty() && !operation.keepsValid() && !untrusted.isEmpty()) {
      await(untrusted.remove());
    }
    try {
      return attempt(operation, inputs, hasty);
    } catch (Refusal refusal) {
      unconfirmed.values().forEach(Pass::await);
      if (steps.size() == 1) {
        throw refusal.with("line", steps.getFirst().line());
      }
      confirm();
      var wary = new Pass(graph, false);
      int half = steps.size() / 2;
      Built halfway = wary.buildRun(base, steps.subList(0, half)).built();
      var rest = new Input(halfway, steps.get(half).inputs().getFirst());
      return wary.buildRun(List.of(rest), steps.subList(half, steps.size()));
    }
  }

  private Made attempt(Operation operation, List<Input> inputs, boolean checkLater) {
    graph.cancellation().check();
    try {
      Made made = apply(operation, inputs);
      if (checkLater || made.acceptable().getAsBoolean()) {
        return made;
      }
      throw new KernelException("the result is not a valid shape");
    } catch (KernelException e) {
      return attempt(operation.fallback().orElseThrow(() -> failure(operation, e)), inputs, false);
    }
  }

  private static Made apply(Operation operation, List<Input> inputs) {
    try (var scope = new Scope()) {
      List<Brep> shapes = inputs.stream().map(input -> open(scope, input)).toList();
      var heritage =
          new Heritage(scope, operation, inputs.stream().map(Input::built).toList(), shapes);
      var soundness = new Soundness(operation.keepsValid() ? List.of() : shapes);
      Brep result = operation.build(scope, shapes);
      if (ShapeProperties.counts(result).face() == 0) {
        throw new Refusal(
            GEOMETRY_FAILED,
            "%s leaves nothing. Check the sizes and places of its shapes.",
            operation.name());
      }
      ShapeData data = ShapeData.of(result);
      var verdict =
          new Verdict(
              data,
              inputs.stream().map(input -> input.built().verdict()).toList(),
              operation.keepsValid() || result.isSound() ? null : soundness.doubtfulFaces(result));
      return new Made(
          new Built(data, verdict, heritage.of(result)),
          () -> !verdict.inputsValid() || verdict.getAsBoolean());
    }
  }

  private static Brep open(Scope scope, Input input) {
    Brep own = input.built().data().open(scope);
    return input.shape().inPlace() ? own : Transforms.copied(own, input.shape().placement().rows());
  }

  private static Refusal failure(Operation operation, KernelException cause) {
    return new Refusal(
        GEOMETRY_FAILED,
        "%s failed: %s. %s",
        operation.name(),
        cause.getMessage(),
        operation.hint());
  }
}
