package io.scenelog.geometry.meshfile;

import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.mesh.TriangleMesh;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * An instance for a format that colours vertices. A vertex between two colours is there twice.
 *
 * @param colors one for each vertex
 */
public record PaintedMesh(String name, TriangleMesh mesh, List<Rgba> colors) {
  private record Spot(int vertex, Rgba color) {}

  public static PaintedMesh of(Faceting.Placed placed, Faceting faceting) {
    Product product = placed.product();
    TriangleMesh mesh = faceting.of(product).mesh().transformed(placed.placement());
    Rgba[] triangleColors = faceting.colors(product);
    if (product.faces().isEmpty()) {
      return new PaintedMesh(
          product.name(), mesh, Collections.nCopies(mesh.vertexCount(), triangleColors[0]));
    }
    var spots = new LinkedHashMap<Spot, Integer>();
    int[] triangles = new int[mesh.triangles().length];
    Arrays.setAll(
        triangles,
        corner ->
            spots.computeIfAbsent(
                new Spot(mesh.triangles()[corner], triangleColors[corner / 3]), _ -> spots.size()));
    double[] positions =
        spots.keySet().stream()
            .flatMapToDouble(spot -> Arrays.stream(mesh.vertex(spot.vertex()).toArray()))
            .toArray();
    return new PaintedMesh(
        product.name(),
        new TriangleMesh(positions, triangles),
        spots.keySet().stream().map(Spot::color).toList());
  }
}
