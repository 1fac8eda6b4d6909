package io.scenelog.geometry.graph;

import static io.scenelog.contracts.error.ErrorCode.GEOMETRY_FAILED;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.shape.ShapeData;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds nodes, and remembers them from one script to the next. Valid inputs give a valid shape
 * with faces, or a refusal that names the script's line.
 */
public final class ShapeGraph {
  private static final long REMEMBERED_BYTES = 64 << 20;

  private record Input(Built built, LazyShape shape) {}

  private final Cancellation cancellation;
  private final Cache<String, Built> remembered =
      Caffeine.newBuilder()
          .maximumWeight(REMEMBERED_BYTES)
          .<String, Built>weigher((_, built) -> built.data().bytes().length)
          .executor(Runnable::run)
          .build();

  public ShapeGraph(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  public Built build(Node node) {
    Built built = find(node);
    // Only what the script asks for ends a run: a cache hit skips the inputs, and a miss does not.
    node.observe();
    return built;
  }

  private Built find(Node node) {
    Built built = node.built();
    if (built == null) {
      built = remembered.getIfPresent(node.key());
    }
    if (built == null) {
      List<Node> run = node.run();
      built = buildRun(run.getFirst().inputs().stream().limit(1).map(this::input).toList(), run);
      remembered.put(node.key(), built);
    }
    node.keep(built);
    return built;
  }

  private Input input(LazyShape shape) {
    return new Input(find(shape.node()), shape);
  }

  /**
   * Builds steps at once. If that fails it halves them, which succeeds or finds the line at fault.
   */
  private Built buildRun(List<Input> base, List<Node> steps) {
    var inputs = new ArrayList<>(base);
    steps.forEach(step -> step.inputs().stream().skip(1).map(this::input).forEach(inputs::add));
    try {
      return attempt(steps.getFirst().operation(), inputs);
    } catch (Refusal refusal) {
      if (steps.size() == 1) {
        throw refusal.with("line", steps.getFirst().line());
      }
      int half = steps.size() / 2;
      Built halfway = buildRun(base, steps.subList(0, half));
      var rest = new Input(halfway, steps.get(half).inputs().getFirst());
      return buildRun(List.of(rest), steps.subList(half, steps.size()));
    }
  }

  private Built attempt(Operation operation, List<Input> inputs) {
    cancellation.check();
    try (var scope = new Scope()) {
      Brep result =
          operation.build(scope, inputs.stream().map(input -> open(scope, input)).toList());
      if (ShapeProperties.counts(result).face() == 0) {
        throw new Refusal(
            GEOMETRY_FAILED,
            "%s leaves nothing. Check the sizes and places of its shapes.",
            operation.name());
      }
      // The bytes come first, because checking sets flags that are written with a shape.
      ShapeData data = ShapeData.of(result);
      boolean soundInputs = inputs.stream().allMatch(input -> input.built().valid());
      boolean valid = (soundInputs && operation.keepsValid()) || ShapeProperties.valid(result);
      if (valid || !soundInputs) {
        return new Built(data, valid);
      }
      throw new KernelException("the result is not a valid shape");
    } catch (KernelException e) {
      return attempt(operation.fallback().orElseThrow(() -> failure(operation, e)), inputs);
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
