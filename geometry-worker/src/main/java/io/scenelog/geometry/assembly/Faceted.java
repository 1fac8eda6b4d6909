package io.scenelog.geometry.assembly;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Facets;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.mesh.MeshBuilder;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.shape.ShapeData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns mesh bodies into B-reps with a flat face for each triangle, which any CAD program reads.
 */
public final class Faceted {
  /** Triangles that hang together. A closed one with a negative volume is a cavity. */
  private record Shell(int[] triangles, TriangleMesh mesh, Bounds bounds, double volume) {}

  private final int mostTriangles;
  private final Consumer<Product> tooLarge;
  private final IdentityHashMap<Product, Product> done = new IdentityHashMap<>();

  private Faceted(int mostTriangles, Consumer<Product> tooLarge) {
    this.mostTriangles = mostTriangles;
    this.tooLarge = tooLarge;
  }

  /**
   * The same tree, in which only meshes with more than so many triangles are left. Each is
   * reported.
   */
  public static Product tree(Product top, int mostTriangles, Consumer<Product> tooLarge) {
    return new Faceted(mostTriangles, tooLarge).convert(top);
  }

  /** The same for a format that can hold the large meshes as bare triangles. */
  public static Product tree(Product top, Warnings warnings) {
    return tree(
        top,
        Limits.FACETS,
        product ->
            warnings.add(
                "These meshes are too large for a face to each triangle, so they are written as tessellated geometry in one colour, which some programs do not read",
                product.name()));
  }

  /** Opens a shape of such a tree. */
  public static Brep open(ShapeData shape, Scope scope) {
    if (!shape.isMesh()) {
      return shape.open(scope);
    }
    TriangleMesh mesh = shape.mesh();
    return Facets.tessellated(scope, mesh.positions(), mesh.triangles());
  }

  private Product convert(Product product) {
    Product converted = done.get(product);
    if (converted == null) {
      ShapeData shape = product.shape();
      converted =
          shape == null
              ? Product.assembly(
                  product.name(),
                  product.components().stream()
                      .map(child -> child.of(convert(child.product())))
                      .toList())
              : shape.isMesh() ? convert(product, shape.mesh()) : product;
      done.put(product, converted);
    }
    return converted;
  }

  private Product convert(Product product, TriangleMesh given) {
    if (given.triangleCount() > mostTriangles) {
      tooLarge.accept(product);
      return new Product(product.name(), product.shape(), product.color(), List.of(), List.of());
    }
    TriangleMesh welded = MeshBuilder.welded(given);
    boolean closed = new HalfEdges(welded).closed();
    List<Shell> shells = shells(closed && signedVolume(welded) < 0 ? welded.flipped() : welded);
    List<List<Shell>> pieces = closed ? solids(shells) : shells.stream().map(List::of).toList();
    try (var scope = new Scope()) {
      var shapes = new ArrayList<Brep>();
      for (List<Shell> piece : pieces) {
        List<Brep> made =
            piece.stream()
                .map(
                    shell ->
                        Facets.shell(scope, shell.mesh().positions(), shell.mesh().triangles()))
                .toList();
        shapes.add(closed ? Facets.solid(scope, made) : made.getFirst());
      }
      ShapeData shape =
          ShapeData.of(shapes.size() == 1 ? shapes.getFirst() : Facets.compound(scope, shapes));
      return new Product(
          product.name(), shape, product.color(), renumbered(product.faces(), pieces), List.of());
    }
  }

  private static List<Shell> shells(TriangleMesh mesh) {
    var halfEdges = new HalfEdges(mesh);
    var joined = new DisjointSets(mesh.triangleCount());
    var firstOnEdge = new HashMap<Set<Integer>, Integer>();
    for (int half = 0; half < mesh.triangles().length; half++) {
      int triangle = half / 3;
      if (halfEdges.twin(half) >= 0) {
        joined.join(triangle, halfEdges.twin(half) / 3);
      } else if (halfEdges.twin(half) == HalfEdges.TANGLED) {
        joined.join(
            triangle,
            firstOnEdge.computeIfAbsent(
                Set.of(halfEdges.from(half), halfEdges.to(half)), _ -> triangle));
      }
    }
    return IntStream.range(0, mesh.triangleCount())
        .filter(triangle -> !mesh.collapsed(triangle))
        .boxed()
        .collect(Collectors.groupingBy(joined::find, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(members -> shell(mesh, members.stream().mapToInt(Integer::intValue).toArray()))
        .toList();
  }

  private static Shell shell(TriangleMesh whole, int[] triangles) {
    int[] corners =
        Arrays.stream(triangles)
            .flatMap(triangle -> Arrays.stream(whole.triangles(), 3 * triangle, 3 * triangle + 3))
            .toArray();
    TriangleMesh mesh = MeshBuilder.welded(new TriangleMesh(whole.positions(), corners));
    return new Shell(triangles, mesh, mesh.bounds(), signedVolume(mesh));
  }

  /** A cavity goes to the smallest shell whose box holds it. One that none holds was inside out. */
  private static List<List<Shell>> solids(List<Shell> shells) {
    var solids = new ArrayList<List<Shell>>();
    shells.stream()
        .filter(shell -> shell.volume() >= 0)
        .forEach(shell -> solids.add(new ArrayList<>(List.of(shell))));
    for (Shell cavity : shells.stream().filter(shell -> shell.volume() < 0).toList()) {
      solids.stream()
          .filter(
              solid ->
                  solid
                      .getFirst()
                      .bounds()
                      .union(cavity.bounds())
                      .equals(solid.getFirst().bounds()))
          .min(Comparator.comparingDouble(solid -> solid.getFirst().volume()))
          .ifPresentOrElse(
              solid -> solid.add(cavity),
              () ->
                  solids.add(
                      new ArrayList<>(
                          List.of(
                              new Shell(
                                  cavity.triangles(),
                                  cavity.mesh().flipped(),
                                  cavity.bounds(),
                                  -cavity.volume())))));
    }
    return solids;
  }

  private static double signedVolume(TriangleMesh mesh) {
    return IntStream.range(0, mesh.triangleCount())
        .mapToDouble(
            triangle ->
                mesh.areaVector(triangle).dot(mesh.corner(triangle, 0).minus(mesh.vertex(0))) / 3)
        .sum();
  }

  private static List<FaceColors.Patch> renumbered(
      List<FaceColors.Patch> patches, List<List<Shell>> pieces) {
    var faces = new HashMap<Integer, Integer>();
    pieces.stream()
        .flatMap(List::stream)
        .flatMapToInt(shell -> Arrays.stream(shell.triangles()))
        .forEach(triangle -> faces.put(triangle, faces.size()));
    return patches.stream()
        .map(
            patch ->
                new FaceColors.Patch(
                    patch.color(),
                    patch.faces().stream()
                        .flatMap(triangle -> Stream.ofNullable(faces.get(triangle)))
                        .toList()))
        .toList();
  }
}
