package io.scenelog.geometry.script;

import io.scenelog.geometry.graph.Built;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.shape.Gauge;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;

/** One call from a script into the API: its arguments, and the run that it is part of. */
record ScriptCall(ScriptRun run, List<Value> arguments) {
  Argument argument(int index, String name) {
    return new Argument(name, index < arguments.size() ? arguments.get(index) : null);
  }

  /** All the arguments, with any arrays among them spread out. */
  List<Argument> spread(String name) {
    return arguments.stream()
        .map(value -> new Argument(name, value))
        .flatMap(argument -> argument.isList() ? argument.items().stream() : Stream.of(argument))
        .toList();
  }

  /** Records an operation in the scene's coordinates, at this call's line. */
  LazyShape make(Operation operation, LazyShape... inputs) {
    return LazyShape.of(operation, List.of(inputs), run.sandbox().currentLine());
  }

  /** Records an operation in a shape's own coordinates, at this call's line. */
  LazyShape derive(LazyShape shape, Operation operation, List<LazyShape> others) {
    return shape.derive(operation, others, run.sandbox().currentLine());
  }

  /** Builds a shape now, in its own coordinates. */
  Built build(LazyShape shape) {
    return run.graph().build(shape.node());
  }

  Gauge gauge() {
    return run.bench().gauge();
  }
}
