package io.scenelog.geometry.script;

import io.scenelog.geometry.graph.Built;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.shape.Gauge;
import java.util.List;
import java.util.function.IntSupplier;
import org.graalvm.polyglot.Value;

/** One call from a script into the API: its arguments, and the run that it is part of. */
record ScriptCall(ScriptRun run, List<Value> arguments) {
  Argument argument(int index, String name) {
    return new Argument(name, index < arguments.size() ? arguments.get(index) : null);
  }

  /** An object with some of these fields, which the script may leave out. */
  Argument options(int index, String... fields) {
    return argument(index, "options").withFields(fields);
  }

  /** All the arguments, with any arrays among them spread out. */
  List<Argument> spread(String name) {
    return arguments.stream()
        .flatMap(value -> new Argument(name, value).leaves().stream())
        .toList();
  }

  IntSupplier line() {
    return run.sandbox().currentLine();
  }

  /** Records an operation in the scene's coordinates, at this call's line. */
  LazyShape make(Operation operation, LazyShape... inputs) {
    return recorded(LazyShape.of(operation, List.of(inputs), line()));
  }

  /** Records an operation in a shape's own coordinates, at this call's line. */
  LazyShape derive(LazyShape shape, Operation operation, List<LazyShape> others) {
    return recorded(shape.derive(operation, others, line()));
  }

  /** Builds a shape now, in its own coordinates. */
  Built build(LazyShape shape) {
    return run.build(shape, _ -> {});
  }

  Gauge gauge() {
    return run.bench().gauge();
  }

  /** A script that catches errors expects a step to fail where it stands. */
  private LazyShape recorded(LazyShape shape) {
    if (run.catches() && !shape.node().operation().keepsValid()) {
      build(shape);
    }
    return shape;
  }
}
