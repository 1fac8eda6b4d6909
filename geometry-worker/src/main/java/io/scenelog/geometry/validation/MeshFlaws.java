package io.scenelog.geometry.validation;

import io.scenelog.contracts.inspection.FindFlaws.Flaw;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.proximity.BoxTree;
import io.scenelog.geometry.proximity.TriangleTree;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What keeps a mesh from bounding a solid. */
final class MeshFlaws {
  /** Relative to the mesh's diagonal. Triangles that cross by less do so through rounding. */
  private static final double CROSSING_DEPTH = 1e-5;

  private final TriangleMesh mesh;
  private final HalfEdges halfEdges;
  private final List<Flaw> flaws = new ArrayList<>();

  private MeshFlaws(TriangleMesh mesh) {
    this.mesh = mesh;
    halfEdges = new HalfEdges(mesh);
  }

  static List<Flaw> of(Tessellation shape) {
    var check = new MeshFlaws(shape.mesh());
    check.edges();
    check.orientation();
    check.crossings(TriangleTree.of(shape));
    return check.flaws;
  }

  private void edges() {
    report(
        halves(HalfEdges.BORDER),
        "It is not watertight. Edges with a triangle on one side only: %,d",
        true);
    Collection<List<Integer>> tangles =
        halves(HalfEdges.TANGLED).stream()
            .collect(Collectors.groupingBy(this::edgeOf, TreeMap::new, Collectors.toList()))
            .values();
    report(
        tangles.stream().filter(edge -> edge.size() == 2).map(List::getFirst).toList(),
        "Some triangles are turned the wrong way. Edges between neighbours that disagree: %,d",
        true);
    report(
        tangles.stream().filter(edge -> edge.size() > 2).map(List::getFirst).toList(),
        "It is not manifold. Edges where more than two triangles meet: %,d",
        true);
    report(
        halves(HalfEdges.COLLAPSED).stream().filter(half -> half % 3 == 0).toList(),
        "Triangles with no area: %,d",
        false);
  }

  private void orientation() {
    Vec3 middle = mesh.bounds().center();
    double volume =
        IntStream.range(0, mesh.triangleCount())
            .mapToDouble(
                triangle -> mesh.corner(triangle, 0).minus(middle).dot(mesh.areaVector(triangle)))
            .sum();
    if (halfEdges.closed() && volume <= 0) {
      flaws.add(new Flaw("It is inside out, or encloses nothing", true, List.of(), null));
    }
  }

  private void crossings(TriangleTree tree) {
    double depth = CROSSING_DEPTH * tree.bounds().diagonal();
    var crossed = new BitSet();
    tree.pairs(
        tree,
        Placement.IDENTITY,
        new BoxTree.PairVisitor() {
          @Override
          public double reach() {
            return 0;
          }

          @Override
          public void visit(int triangle, int other) {
            if (!crossed.get(triangle)
                && !shareVertex(triangle, other)
                && tree.triangle(triangle).piercedBy(tree.triangle(other), depth).isPresent()) {
              crossed.set(triangle);
            }
          }
        });
    report(
        crossed.stream().mapToObj(triangle -> 3 * triangle).toList(),
        "It passes through itself. Triangles that others pierce: %,d",
        true);
  }

  private boolean shareVertex(int triangle, int other) {
    int[] corners = mesh.triangles();
    for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
      if (corners[half] == corners[3 * other]
          || corners[half] == corners[3 * other + 1]
          || corners[half] == corners[3 * other + 2]) {
        return true;
      }
    }
    return false;
  }

  private List<Integer> halves(int twin) {
    return IntStream.range(0, mesh.triangles().length)
        .filter(half -> halfEdges.twin(half) == twin)
        .boxed()
        .toList();
  }

  private long edgeOf(int half) {
    long low = Math.min(halfEdges.from(half), halfEdges.to(half));
    return low << 32 | Math.max(halfEdges.from(half), halfEdges.to(half));
  }

  private void report(List<Integer> halves, String words, boolean fatal) {
    if (!halves.isEmpty()) {
      flaws.add(
          new Flaw(
              String.format(Locale.ROOT, words, halves.size()),
              fatal,
              List.of(),
              mesh.vertex(halfEdges.from(halves.getFirst()))));
    }
  }
}
