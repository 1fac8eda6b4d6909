package io.scenelog.geometry.preview;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Render;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.picture.Legend;
import io.scenelog.geometry.raster.Paint;
import io.scenelog.geometry.raster.Rgb;
import io.scenelog.geometry.reconstruction.session.RegionMap;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Paints bodies as they look, or by some property, and keeps the legend for that. */
final class Coloring {
  private final ColorBy by;
  private final Workbench bench;
  private final Studies studies;
  private final Map<String, Integer> named = new LinkedHashMap<>();
  private final Map<BlobHash, Map<Integer, Integer>> faceColors = new HashMap<>();
  private final Map<Shape, int[]> typeColors = new HashMap<>();

  Coloring(ColorBy by, Workbench bench, Studies studies) {
    this.studies = studies;
    this.by = by;
    this.bench = bench;
  }

  Paint paint(Render.Shown body, Tessellation shape) {
    return switch (by) {
      case APPEARANCE -> own(body.look(), shape);
      case BODY -> named(body, body.id().value());
      case GROUP ->
          named(body, body.group().names().isEmpty() ? "(no group)" : body.group().toString());
      case SURFACE_TYPE ->
          studies
              .of(body)
              .map(regions -> byFit(body, regions))
              .orElseGet(() -> byType(body, shape));
      case DEVIATION -> matt(body, Rgb.of(Appearance.DEFAULT.color()), studies.deviation(body));
    };
  }

  Optional<Legend> legend() {
    if (by == ColorBy.DEVIATION) {
      return Optional.of(studies.scale());
    }
    return named.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Legend.Swatches(
                Json.tree(by).asText().replace('_', ' '),
                named.entrySet().stream()
                    .map(entry -> new Legend.Swatch(entry.getKey(), entry.getValue()))
                    .toList()));
  }

  private Paint named(Render.Shown body, String name) {
    return matt(
        body, named.computeIfAbsent(name, _ -> Rgb.distinct(named.size())), new Paint.Plain());
  }

  private Paint byType(Render.Shown body, Tessellation shape) {
    ShapeData data = bench.load(body.geometry().shape());
    int plain = Rgb.of(Appearance.DEFAULT.color());
    if (data.isMesh()) {
      named.put("mesh", plain);
      return matt(body, plain, new Paint.Plain());
    }
    int[] faces =
        typeColors.computeIfAbsent(
            data.shape(),
            _ ->
                data.inspect(brep -> Topology.describe(brep, ElementKind.FACE)).stream()
                    .mapToInt(face -> colorOf(Objects.requireNonNull(face.surfaceType())))
                    .toArray());
    return matt(body, plain, new Paint.ByTriangle(triangle -> faces[shape.faceOf(triangle)]));
  }

  private Paint byFit(Render.Shown body, RegionMap regions) {
    int plain = Rgb.of(Appearance.DEFAULT.color());
    int[] colors =
        IntStream.range(0, regions.count()).map(region -> colorOf(regions.type(region))).toArray();
    return matt(
        body,
        plain,
        new Paint.ByTriangle(
            triangle ->
                regions.regionOf(triangle) == RegionMap.NONE
                    ? plain
                    : colors[regions.regionOf(triangle)]));
  }

  private int colorOf(SurfaceType type) {
    int rgb =
        switch (type) {
          case PLANE -> 0x8FB8E8;
          case CYLINDER -> 0x5FC783;
          case CONE -> 0xF2CF4E;
          case SPHERE -> 0xB584E6;
          case TORUS -> 0xF2944A;
          case FREEFORM -> 0xE85C70;
        };
    return named.computeIfAbsent(type.name().toLowerCase(Locale.ROOT), _ -> rgb);
  }

  private static Paint matt(Render.Shown body, int rgb, Paint.Pattern pattern) {
    return Paint.matt(Rgb.opaque(rgb).withAlpha(body.look().color().alpha()), pattern);
  }

  private Paint own(Appearance look, Tessellation shape) {
    BlobHash blob = look.faceColors();
    Paint.Pattern pattern = new Paint.Plain();
    if (blob != null) {
      Map<Integer, Integer> faces = faceColors.computeIfAbsent(blob, this::read);
      int rest = Rgb.of(look.color());
      pattern = new Paint.ByTriangle(triangle -> faces.getOrDefault(shape.faceOf(triangle), rest));
    }
    return new Paint(look.color(), look.roughness(), look.metallic(), pattern);
  }

  private Map<Integer, Integer> read(BlobHash blob) {
    var colors = new HashMap<Integer, Integer>();
    for (FaceColors.Patch patch : Json.read(bench.blobs().read(blob), FaceColors.class).patches()) {
      Integer rgb = Rgb.of(patch.color());
      patch.faces().forEach(face -> colors.put(face, rgb));
    }
    return colors;
  }
}
