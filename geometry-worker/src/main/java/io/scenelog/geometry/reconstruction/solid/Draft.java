package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Blueprint;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.solid.edge.Course;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import io.scenelog.geometry.reconstruction.solid.face.Border;
import io.scenelog.geometry.reconstruction.solid.face.Drawing;
import io.scenelog.geometry.reconstruction.solid.face.Face;
import io.scenelog.geometry.reconstruction.solid.face.Sheet;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One attempt at the solid: the faces of all tiles on one skeleton. */
final class Draft {
  /** A facet that is narrower than this share of the mesh's size has no plane to speak of. */
  private static final double NARROWEST_FACET = 1e-7;

  private final Tiling tiling;
  private final Tolerances tolerances;
  private final Skeleton skeleton;
  private final Buckets triangles;
  private final Map<Integer, Support> supports = new HashMap<>();
  private final Map<Integer, Sheet> sheets = new TreeMap<>();
  private final Map<Integer, List<Face>> faces = new TreeMap<>();
  private final List<Integer> misshapen = new ArrayList<>();
  private final List<Integer> tileOfFace = new ArrayList<>();

  Draft(Tiling tiling, Restraint[] restraints, Tolerances tolerances) {
    this.tiling = tiling;
    this.tolerances = tolerances;
    this.skeleton = new Skeleton(tiling, restraints, tolerances);
    this.triangles = Buckets.of(tiling.labels(), tiling.count());
    IntStream.range(0, tiling.count())
        .filter(tile -> triangles.size(tile) > 0)
        .forEach(this::spread);
    sheets.forEach((tile, sheet) -> faces.put(tile, sheet.faces()));
    faces.keySet().stream().filter(tile -> faces(tile).isEmpty()).forEach(misshapen::add);
  }

  Skeleton skeleton() {
    return skeleton;
  }

  int[] triangles(int tile) {
    return triangles.members(tile);
  }

  /** The tiles that are neither facets nor gone. */
  List<Integer> supported() {
    return sheets.keySet().stream().filter(tile -> tiling.support(tile) != null).toList();
  }

  /** The tiles whose borders do not enclose them. */
  List<Integer> misshapen() {
    return misshapen;
  }

  /** The chains that are to blame if a tile fails, as far as that can be told. */
  Set<Integer> tangled(int tile) {
    Sheet sheet = sheets.get(tile);
    return sheet == null ? Set.of() : sheet.tangled();
  }

  /** The surface under a tile, which for a facet is a plane, if it has become a face. */
  Optional<Support> support(int tile) {
    return Optional.ofNullable(supports.get(tile));
  }

  /** The tile of each face in the blueprint. */
  List<Integer> tileOfFace() {
    return tileOfFace;
  }

  /** The enclosures are the shells of each solid. */
  Blueprint blueprint(List<List<Integer>> enclosures) {
    var drawing = new Drawing(tolerances);
    Map<Integer, List<Integer>> tilesOfShell =
        faces.keySet().stream()
            .collect(Collectors.groupingBy(tile -> tiling.mesh().shell(triangles.member(tile, 0))));
    List<Blueprint.Solid> solids = new ArrayList<>();
    for (List<Integer> shells : enclosures) {
      List<List<Blueprint.Face>> drawn =
          shells.stream()
              .filter(tilesOfShell::containsKey)
              .map(shell -> draw(tilesOfShell.getOrDefault(shell, List.of()), drawing))
              .toList();
      if (!drawn.isEmpty()) {
        solids.add(new Blueprint.Solid(drawn));
      }
    }
    return drawing.finish(solids);
  }

  private List<Blueprint.Face> draw(List<Integer> tiles, Drawing drawing) {
    List<Blueprint.Face> drawn = new ArrayList<>();
    for (int tile : tiles) {
      for (Face face : faces(tile)) {
        tileOfFace.add(tile);
        drawn.add(drawing.draw(face));
      }
    }
    return drawn;
  }

  private List<Face> faces(int tile) {
    return faces.getOrDefault(tile, List.of());
  }

  private void spread(int tile) {
    List<List<Border.Side>> loops = skeleton.loops(tile);
    boolean bounded = !skeleton.topology().loops(tile).isEmpty();
    if (bounded && loops.isEmpty()) {
      return; // All its edges have collapsed, and its neighbours meet in its place.
    }
    Support support =
        Optional.ofNullable(tiling.support(tile))
            .or(() -> bounded ? facetPlane(tile) : Optional.empty())
            .orElse(null);
    if (support == null) {
      misshapen.add(tile);
    } else {
      supports.put(tile, support);
      sheets.put(tile, new Sheet(support, loops, tiling.area(triangles(tile)), tolerances));
    }
  }

  private Optional<Support> facetPlane(int tile) {
    List<Vec3> corners =
        skeleton.topology().loops(tile).getFirst().stream().map(skeleton::start).toList();
    Vec3 normal = Vec3.ZERO;
    for (int index = 2; index < corners.size(); index++) {
      normal =
          normal.plus(
              corners
                  .get(index - 1)
                  .minus(corners.getFirst())
                  .cross(corners.get(index).minus(corners.getFirst())));
    }
    return normal.length() > NARROWEST_FACET * tolerances.size() * Course.length(corners)
        ? Optional.of(
            new Support.Analytic(new Surface.Plane(corners.getFirst(), normal.unit()), true))
        : Optional.empty();
  }
}
