package io.scenelog.geometry.graph;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.kernel.Descent;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.shape.ShapeData;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Builds nodes, and remembers them from one script to the next. Valid inputs give a valid shape
 * with faces, or a refusal that names the script's line.
 */
public final class ShapeGraph {
  private static final long REMEMBERED_BYTES = 64 << 20;
  private static final int REMEMBERED_VERDICTS = 20_000;

  private final Cancellation cancellation;
  private final Cache<String, Built> remembered =
      Caffeine.newBuilder()
          .maximumWeight(REMEMBERED_BYTES)
          .<String, Built>weigher((_, built) -> built.data().bytes().length)
          .executor(Runnable::run)
          .build();
  private final Cache<Shape, Boolean> verdicts =
      Caffeine.newBuilder().maximumSize(REMEMBERED_VERDICTS).executor(Runnable::run).build();

  public ShapeGraph(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  public Built build(Node node) {
    return build(node, _ -> {});
  }

  /**
   * Builds on while each step is checked on another core. If a check fails, what followed from that
   * step is built again, one checked step at a time.
   *
   * @param meanwhile work on the likely result, to be done while it is being checked
   */
  public Built build(Node node, Consumer<ShapeData> meanwhile) {
    Built built = tryHastily(node, meanwhile).orElseGet(() -> buildWarily(node));
    // Only what the script asks for ends a run: a cache hit skips the inputs, and a miss does not.
    node.observe();
    return built;
  }

  private Optional<Built> tryHastily(Node node, Consumer<ShapeData> meanwhile) {
    var pass = new Pass(this, true);
    try {
      Built built = pass.find(node);
      meanwhile.accept(built.data());
      return pass.confirm() ? Optional.of(built) : Optional.empty();
    } catch (Refusal | KernelException | Pass.Unsound e) {
      if (pass.confirm()) {
        throw e;
      }
      return Optional.empty();
    }
  }

  private Built buildWarily(Node node) {
    return new Pass(this, false).find(node);
  }

  Optional<Built> recall(Node node) {
    if (node.operation() instanceof Given(Shape shape, ShapeData data)) {
      BooleanSupplier verdict =
          () -> data.isMesh() || verdicts.get(shape, _ -> data.inspect(ShapeProperties::valid));
      return Optional.of(new Built(data, verdict, Map.of(shape, Descent.UNCHANGED)));
    }
    Optional<Built> known =
        Optional.ofNullable(node.built())
            .or(() -> Optional.ofNullable(remembered.getIfPresent(node.key())));
    known.ifPresent(node::keep);
    return known;
  }

  void remember(Node node, Built built) {
    node.keep(built);
    remembered.put(node.key(), built);
  }

  Cancellation cancellation() {
    return cancellation;
  }
}
