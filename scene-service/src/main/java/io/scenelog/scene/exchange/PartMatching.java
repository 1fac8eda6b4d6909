package io.scenelog.scene.exchange;

import io.scenelog.contracts.exchange.FiledParts;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.manifest.GroupPath;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds, for each part of a revised file, the part of the earlier file that it stands for. */
final class PartMatching {
  /** Instances this close, in millimetres, have stayed where they were. */
  private static final double SAME_SPOT = 1e-3;

  private record TreePath(GroupPath group, String name) {}

  private record Spot(TreePath path, List<Long> position) {}

  private PartMatching() {}

  /**
   * The earlier index for each new index that has one. Parts match by their path in the tree. Among
   * those with one path, the ones that have not moved match first, and the rest in order.
   */
  static Map<Integer, Integer> of(FiledParts earlier, List<Part> parts, String stem) {
    if (earlier.parts().size() == 1 && parts.size() == 1) {
      return Map.of(0, 0);
    }
    var matches = new HashMap<Integer, Integer>();
    List<BiFunction<Part, String, Object>> likenesses =
        List.of(
            (part, _) -> spot(part, part.name()),
            (part, _) -> new TreePath(part.group(), part.name()),
            (part, file) -> spot(part, ownName(part, file)),
            (part, file) -> new TreePath(part.group(), ownName(part, file)));
    for (BiFunction<Part, String, Object> likeness : likenesses) {
      var taken = new HashSet<>(matches.values());
      Map<Object, Deque<Integer>> waiting =
          IntStream.range(0, earlier.parts().size())
              .boxed()
              .filter(old -> !taken.contains(old))
              .collect(
                  Collectors.groupingBy(
                      old -> likeness.apply(earlier.parts().get(old), earlier.stem()),
                      Collectors.toCollection(ArrayDeque::new)));
      for (int index = 0; index < parts.size(); index++) {
        Deque<Integer> alike = waiting.get(likeness.apply(parts.get(index), stem));
        if (!matches.containsKey(index) && alike != null && !alike.isEmpty()) {
          matches.put(index, alike.remove());
        }
      }
    }
    return matches;
  }

  /** A part without a name took the file's, and the revised file may be called otherwise. */
  private static String ownName(Part part, String stem) {
    return part.name().equals(stem) ? "" : part.name();
  }

  private static Spot spot(Part part, String name) {
    return new Spot(
        new TreePath(part.group(), name),
        Arrays.stream(part.geometry().bounds().center().toArray())
            .mapToObj(at -> Math.round(at / SAME_SPOT))
            .toList());
  }
}
