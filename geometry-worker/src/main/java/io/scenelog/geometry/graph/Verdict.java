package io.scenelog.geometry.graph;

import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Soundness;
import io.scenelog.geometry.shape.ShapeData;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Whether the result of a step is valid. The faces that the step changed are checked at once, on
 * another core. The others are checked only if an input turns out to be faulty.
 */
final class Verdict implements BooleanSupplier {
  /** OCCT's checks recurse deeply. */
  private static final long STACK_BYTES = 16 << 20;

  private static final Executor CHECKS =
      Executors.newFixedThreadPool(
          Runtime.getRuntime().availableProcessors(),
          Thread.ofPlatform().name("check").daemon().stackSize(STACK_BYTES).factory());

  private final ShapeData data;

  /** Dropped once they are known, so that a remembered shape does not hold on to its inputs. */
  private List<BooleanSupplier> inputs;

  private boolean inputsValid = true;
  private CompletableFuture<Boolean> valid;

  /**
   * Starts the check.
   *
   * @param doubtfulFaces null if valid inputs give a valid result for certain
   */
  Verdict(ShapeData data, List<BooleanSupplier> inputs, int @Nullable [] doubtfulFaces) {
    this.data = data;
    this.inputs = inputs;
    valid =
        doubtfulFaces == null
            ? CompletableFuture.completedFuture(true)
            : check(data, brep -> Soundness.valid(brep, doubtfulFaces));
  }

  boolean inputsValid() {
    if (!inputs.stream().allMatch(BooleanSupplier::getAsBoolean)) {
      inputsValid = false;
      valid = check(data, ShapeProperties::valid);
    }
    inputs = List.of();
    return inputsValid;
  }

  @Override
  public boolean getAsBoolean() {
    inputsValid();
    return valid.join();
  }

  private static CompletableFuture<Boolean> check(ShapeData data, Predicate<Brep> test) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return data.inspect(test::test);
          } catch (KernelException unreadable) {
            return false;
          }
        },
        CHECKS);
  }
}
