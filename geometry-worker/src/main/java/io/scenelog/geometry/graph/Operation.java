package io.scenelog.geometry.graph;

import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import java.util.List;
import java.util.Optional;

/**
 * A way to make a shape from others. It is a record: its class and its JSON go into a node's hash,
 * so its components must hold all that the result depends on besides the inputs.
 */
public interface Operation {
  /**
   * Makes the shape. A {@code Refusal} or a {@code KernelException} fails the script at this step's
   * line, and so does an empty or invalid result.
   *
   * @param inputs fresh copies, each in its place, which this may change
   */
  Brep build(Scope scope, List<Brep> inputs);

  /** What the script calls it. */
  String name();

  /** What a user can try when it fails. */
  default String hint() {
    return "Check its sizes against those of the shape.";
  }

  /** What it makes, given what its first input is. With no inputs that is a solid. */
  default Nature makes(Nature first) {
    return first;
  }

  /** Whether every face, edge and vertex keeps its index. */
  default boolean keepsElements() {
    return false;
  }

  /** Whether valid inputs always give a valid result, which then needs no check. */
  default boolean keepsValid() {
    return false;
  }

  /** Whether applying it to (a, b) and then to (that, c) equals applying it to (a, b, c). */
  default boolean merges() {
    return false;
  }

  /** Another way to the same shape, to be tried when this one fails. */
  default Optional<Operation> fallback() {
    return Optional.empty();
  }
}
