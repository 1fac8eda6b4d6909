package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.geometry.kernel.Blueprint;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import io.scenelog.geometry.step.StepShapes;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for faces of a built draft that would let a user down, by the cheapest test first. */
final class Scrutiny {
  /**
   * A volume that differs from the mesh's by more than this share calls for a look at the faces.
   */
  private static final double SUSPECT_VOLUME = 0.005;

  /** No exporter's triangles fall short of their face's area by this share. */
  private static final double SUSPECT_AREA = 0.15;

  /** Of the whole area: a face that is off by less is not what spoils the volume. */
  private static final double TRIFLE = 1e-3;

  /** In reaches: the width that a scan's face may gain or lose along its rim. */
  private static final double RIM_SHIFT = 0.5;

  private final Tiling tiling;
  private final Draft draft;
  private final Tolerances tolerances;
  private final Blueprint blueprint;
  private final Brep shape;
  private final Blueprint.Verdict verdict;

  Scrutiny(Tiling tiling, Draft draft, Tolerances tolerances, Blueprint blueprint, Brep shape) {
    this.tiling = tiling;
    this.draft = draft;
    this.tolerances = tolerances;
    this.blueprint = blueprint;
    this.shape = shape;
    this.verdict = Blueprint.check(shape);
  }

  boolean valid() {
    return verdict.valid() && draft.misshapen().isEmpty();
  }

  /** The tiles to blame for a draft that is not valid: all, if the fault lies in no one face. */
  List<Integer> invalid() {
    List<Integer> tiles =
        Stream.concat(
                draft.misshapen().stream(),
                verdict.faultyFaces().stream().map(draft.tileOfFace()::get))
            .toList();
    return tiles.isEmpty() ? draft.supported() : tiles;
  }

  /** The tiles of a valid draft that spoil its volume, or that break on the way through STEP. */
  List<Integer> doubtful(double volumeError) {
    List<Integer> missized = volumeError <= SUSPECT_VOLUME ? List.of() : missized();
    boolean loose =
        blueprint.vertices().stream().anyMatch(vertex -> vertex.tolerance() > tolerances.tight());
    return missized.isEmpty() && loose ? brokenByStep() : missized;
  }

  private List<Integer> missized() {
    Map<Integer, Double> areas = new TreeMap<>();
    for (Feature face : Topology.describe(shape, ElementKind.FACE)) {
      areas.merge(
          draft.tileOfFace().get(face.index()), Objects.requireNonNull(face.area()), Double::sum);
    }
    double trifle =
        TRIFLE * tiling.area(IntStream.range(0, tiling.mesh().triangleCount()).toArray());
    return draft.supported().stream()
        .filter(
            tile -> {
              int[] triangles = draft.triangles(tile);
              double meshed = tiling.area(triangles);
              double allowed =
                  SUSPECT_AREA * meshed
                      + RIM_SHIFT * tolerances.reach() * tiling.outline(triangles);
              return !(Math.abs(areas.getOrDefault(tile, meshed) - meshed) <= allowed + trifle);
            })
        .toList();
  }

  /** STEP keeps no tolerances. A reader works them out again, and may fail where they are wide. */
  private List<Integer> brokenByStep() {
    try (var scope = new Scope()) {
      Brep read = StepShapes.writtenAndRead(scope, shape);
      List<Integer> faulty = Blueprint.check(read).faultyFaces();
      if (faulty.isEmpty()) {
        return List.of();
      }
      // The reader may split faces, so their numbers do not carry over.
      List<Bounds> before = Topology.boxes(shape, ElementKind.FACE);
      List<Bounds> after = Topology.boxes(read, ElementKind.FACE);
      return faulty.stream()
          .map(face -> draft.tileOfFace().get(likest(before, after.get(face))))
          .toList();
    }
  }

  private static int likest(List<Bounds> boxes, Bounds to) {
    return IntStream.range(0, boxes.size())
        .boxed()
        .min(
            Comparator.comparingDouble(
                index ->
                    boxes.get(index).min().distance(to.min())
                        + boxes.get(index).max().distance(to.max())))
        .orElseThrow();
  }
}
