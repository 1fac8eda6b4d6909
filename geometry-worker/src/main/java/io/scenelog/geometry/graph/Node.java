package io.scenelog.geometry.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One step of a recipe. It belongs to one run of a script; its hash means the same in all runs. */
public final class Node {
  private final Operation operation;
  private final List<LazyShape> inputs;
  private final IntSupplier line;
  private final boolean continuesRun;
  private final Nature nature;
  private final byte[] hash;
  private @Nullable Built built;
  private boolean observed;

  Node(Operation operation, List<LazyShape> inputs, IntSupplier line) {
    this.operation = operation;
    this.inputs = List.copyOf(inputs);
    this.line = line;
    continuesRun = operation.merges() && inputs.getFirst().isOpenRunOf(operation);
    nature = operation.makes(inputs.isEmpty() ? Nature.SOLID : inputs.getFirst().nature());
    hash = digest();
  }

  Nature nature() {
    return nature;
  }

  public Operation operation() {
    return operation;
  }

  public List<LazyShape> inputs() {
    return inputs;
  }

  int line() {
    return line.getAsInt();
  }

  String key() {
    return HexFormat.of().formatHex(hash);
  }

  /** Its shape, once this run has needed it. */
  @Nullable Built built() {
    return built;
  }

  /** Whether the script itself has asked for its shape. */
  boolean observed() {
    return observed;
  }

  void observe() {
    observed = true;
  }

  void keep(Built shape) {
    built = shape;
  }

  /**
   * The steps that are built as one, ending with this. The script alone decides that, and never the
   * cache, so that a warm process gives the same bytes as a cold one.
   */
  List<Node> run() {
    var steps = new ArrayList<>(List.of(this));
    while (steps.getLast().continuesRun) {
      steps.add(steps.getLast().inputs.getFirst().node());
    }
    return steps.reversed();
  }

  private byte[] digest() {
    MessageDigest digest = Sha256.digest();
    digest.update((operation.getClass().getName() + continuesRun).getBytes(UTF_8));
    digest.update(Json.bytes(operation));
    var rows = ByteBuffer.allocate(12 * Double.BYTES);
    for (LazyShape input : inputs) {
      digest.update(input.node().hash);
      rows.asDoubleBuffer().put(input.placement().rows());
      digest.update(rows.array());
    }
    return digest.digest();
  }
}
