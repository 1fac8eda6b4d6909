package io.scenelog.geometry.assembly;

import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.Cracks;
import io.scenelog.geometry.mesh.MeshBuilder;
import io.scenelog.geometry.mesh.Polygons;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.shape.ShapeData;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers the polygons of one part of a file, with their colours, into a product. */
public final class MeshPart {
  /** Past this many colours, as in a scan, further ones are rounded, so that they fall together. */
  private static final int EXACT_COLORS = 4096;

  private static final int ROUNDED_STEPS = 31;

  private final MeshBuilder mesh = new MeshBuilder();
  private final Map<Optional<Rgba>, IntStream.Builder> trianglesByColor = new LinkedHashMap<>();
  private @Nullable Rgba lastColor;
  private IntStream.@Nullable Builder lastTriangles;

  /** A product of one colour, or none. It has no shape if no triangle has three corners. */
  public static Product product(String name, TriangleMesh mesh) {
    boolean hasFaces =
        IntStream.range(0, mesh.triangleCount()).anyMatch(triangle -> !mesh.collapsed(triangle));
    return new Product(
        name, hasFaces ? ShapeData.of(Cracks.closed(mesh)) : null, null, List.of(), List.of());
  }

  /** Adds the polygon on the first so many of these vertices. Without a colour it takes theirs. */
  public void polygon(Points points, int[] vertices, int count, @Nullable Rgba color) {
    if (count == 3) {
      triangle(points, vertices[0], vertices[1], vertices[2], color);
      return;
    }
    Vec3[] corners = new Vec3[count];
    Arrays.setAll(corners, corner -> Vec3.at(points.positions(), 3 * vertices[corner]));
    int[] cut = Polygons.triangulate(corners);
    for (int at = 0; at < cut.length; at += 3) {
      triangle(points, vertices[cut[at]], vertices[cut[at + 1]], vertices[cut[at + 2]], color);
    }
  }

  public void triangle(Points points, int a, int b, int c, @Nullable Rgba color) {
    trianglesOf(color == null ? points.colorAmid(a, b, c) : color).add(mesh.triangleCount());
    mesh.corner(points.positions(), a);
    mesh.corner(points.positions(), b);
    mesh.corner(points.positions(), c);
  }

  public void add(TriangleMesh piece, @Nullable Rgba color) {
    IntStream.range(mesh.triangleCount(), mesh.triangleCount() + piece.triangleCount())
        .forEach(trianglesOf(color));
    mesh.add(piece);
  }

  public TriangleMesh mesh() {
    return mesh.build();
  }

  /** Ends the gathering. The colour of most triangles becomes the product's. */
  public Product product(String name, Warnings warnings) {
    if (trianglesByColor.size() > EXACT_COLORS) {
      warnings.add("The file has thousands of colours, so they were rounded to fewer.");
    }
    return product(name, mesh()).painted(Optional.empty(), trianglesByColor);
  }

  private IntStream.Builder trianglesOf(@Nullable Rgba color) {
    if (lastTriangles == null || !Objects.equals(color, lastColor)) {
      Optional<Rgba> key = Optional.ofNullable(color);
      if (trianglesByColor.size() >= EXACT_COLORS && !trianglesByColor.containsKey(key)) {
        key = key.map(exact -> Colors.rounded(exact, ROUNDED_STEPS));
      }
      lastColor = color;
      lastTriangles = trianglesByColor.computeIfAbsent(key, _ -> IntStream.builder());
    }
    return lastTriangles;
  }
}
