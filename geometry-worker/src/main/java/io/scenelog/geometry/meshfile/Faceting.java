package io.scenelog.geometry.meshfile;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The triangles of the products that an export writes. Each distinct shape is meshed once. */
public final class Faceting {
  /** The tolerance of a mesh to make things from, relative to each shape's diagonal. */
  private static final double PRINT_TOLERANCE = 5e-4;

  /** A finer tolerance, relative to a shape's diagonal, gives more triangles than a file holds. */
  private static final double FINEST_TOLERANCE = 1e-6;

  /** A product with a shape, and where it lies in the file. */
  public record Placed(Product product, Placement placement) {}

  private final List<Placed> placed = new ArrayList<>();
  private final Map<Shape, Tessellation> tessellations;

  private Faceting(Product top, Function<ShapeData, Tessellation> meshing, Warnings warnings) {
    top.eachPart(Placement.IDENTITY, (part, placement) -> placed.add(new Placed(part, placement)));
    var distinct = new LinkedHashMap<Shape, Product>();
    placed.forEach(it -> distinct.putIfAbsent(it.product().requireShape().shape(), it.product()));
    tessellations =
        List.copyOf(distinct.values()).parallelStream()
            .map(Product::requireShape)
            .collect(Collectors.toMap(ShapeData::shape, meshing));
    Set<Shape> leaky =
        List.copyOf(tessellations.entrySet()).parallelStream()
            .filter(
                it ->
                    it.getKey().kind() == BodyKind.SOLID
                        && !new HalfEdges(it.getValue().mesh()).closed())
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    distinct.forEach(
        (shape, product) -> {
          Tessellation made = of(product);
          if (made.mesh().triangleCount() == 0) {
            throw new Refusal(
                ErrorCode.GEOMETRY_FAILED,
                "'%s' is too faulty to be meshed. Check it with validate_geometry, or leave it out with bodyIds.",
                product.name());
          }
          if (IntStream.range(0, made.faceCount())
              .anyMatch(face -> made.firstTriangle(face) == made.firstTriangle(face + 1))) {
            warnings.add(
                "Faces that are faulty, or that lie loose beside a solid, were left out of these parts",
                product.name());
          }
          if (leaky.contains(shape)) {
            warnings.add(
                "These solids have loose or faulty faces, so their meshes are not watertight",
                product.name());
          }
        });
  }

  /** Fine enough to print, unless the job gives a tolerance. */
  public static Faceting toMake(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    return new Faceting(top, data -> within(data, job.tolerance(), bench), warnings);
  }

  /** As fine as the viewer's, unless the job gives a tolerance. */
  public static Faceting toShow(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    return new Faceting(
        top,
        data ->
            job.tolerance() == null
                ? bench.tessellator().of(data)
                : within(data, job.tolerance(), bench),
        warnings);
  }

  public Tessellation of(Product product) {
    return Objects.requireNonNull(tessellations.get(product.requireShape().shape()));
  }

  /** The colour of each of a product's triangles. */
  public Rgba[] colors(Product product) {
    Tessellation tessellation = of(product);
    Rgba[] colors = new Rgba[tessellation.mesh().triangleCount()];
    Arrays.fill(colors, Objects.requireNonNullElse(product.color(), Appearance.DEFAULT.color()));
    for (FaceColors.Patch patch : product.faces()) {
      for (int face : patch.faces()) {
        Arrays.fill(
            colors,
            tessellation.firstTriangle(face),
            tessellation.firstTriangle(face + 1),
            patch.color());
      }
    }
    return colors;
  }

  /** Every instance, for a format that must spell each one out. */
  public List<Placed> instances() {
    long triangles = placed.stream().mapToLong(it -> of(it.product()).mesh().triangleCount()).sum();
    if (triangles > Limits.TRIANGLES) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "That would be %d triangles, and a file of this format may have %d. Give a larger tolerance or fewer bodyIds, or use 3mf or glb, which hold repeated parts once.",
          triangles,
          Limits.TRIANGLES);
    }
    return placed;
  }

  private static Tessellation within(ShapeData data, @Nullable Double tolerance, Workbench bench) {
    bench.cancellation().check();
    if (data.isMesh()) {
      return bench.tessellator().of(data);
    }
    double size = bench.gauge().place(data, Placement.IDENTITY).bounds().diagonal();
    Refusal.check(
        tolerance == null || tolerance >= FINEST_TOLERANCE * size,
        "A tolerance of %s mm is too fine for a part of %.0f mm. Give at least %.2g.",
        tolerance,
        size,
        1.05 * FINEST_TOLERANCE * size);
    return bench
        .tessellator()
        .ofMaterial(data, Objects.requireNonNullElse(tolerance, PRINT_TOLERANCE * size));
  }
}
