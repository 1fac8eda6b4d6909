package io.scenelog.geometry.preview;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Render;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.picture.Legend;
import io.scenelog.geometry.raster.Paint;
import io.scenelog.geometry.raster.Rgb;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Paints bodies as they look, or by some property, and keeps the legend for that. */
final class Coloring {
  private final ColorBy by;
  private final Workbench bench;
  private final Map<String, Integer> named = new LinkedHashMap<>();
  private final Map<BlobHash, Map<Integer, Integer>> faceColors = new HashMap<>();

  Coloring(ColorBy by, Workbench bench) {
    this.by = by;
    this.bench = bench;
  }

  Paint paint(Render.Shown body, Tessellation shape) {
    return switch (by) {
      case APPEARANCE -> own(body.look(), shape);
      case BODY -> named(body, body.id().value());
      case GROUP -> named(body, body.group().names().isEmpty() ? "(no group)" : body.group().toString());
    };
  }

  Optional<Legend> legend() {
    return named.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Legend.Swatches(
                Json.tree(by).asText().replace('_', ' '),
                named.entrySet().stream().map(entry -> new Legend.Swatch(entry.getKey(), entry.getValue())).toList()));
  }

  private Paint named(Render.Shown body, String name) {
    int rgb = named.computeIfAbsent(name, _ -> Rgb.distinct(named.size()));
    return Paint.matt(Rgb.opaque(rgb).withAlpha(body.look().color().alpha()), new Paint.Plain());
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
