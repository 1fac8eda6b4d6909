package io.scenelog.geometry.step;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Faceted;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Document;
import io.scenelog.geometry.kernel.DocumentContents;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.StepFiles;
import io.scenelog.geometry.kernel.StepShape;
import io.scenelog.geometry.shape.ShapeData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Writes shapes side by side, and reads back those that a reader is known to mistake. */
public final class StepShapes {
  /** How far an area that was read back may be from the true one, relative to that. */
  private static final double SAME_AREA = 1e-3;

  private StepShapes() {}

  /** A shape as it comes back from a STEP file. */
  public static Brep writtenAndRead(Scope scope, Brep shape) {
    var part = new Product("part", ShapeData.of(shape), null, List.of(), List.of());
    return read(scope, StepWriter.file(part, of(part, new Warnings())))
        .orElseThrow(() -> new KernelException("the shape was lost in STEP"));
  }

  /** Each distinct shape of a tree from {@link Faceted}. */
  static Map<Shape, StepShape> of(Product top, Warnings warnings) {
    var parts = new LinkedHashMap<Shape, Product>();
    top.eachPart(
        Placement.IDENTITY, (part, _) -> parts.putIfAbsent(part.requireShape().shape(), part));
    var shapes = new ConcurrentHashMap<Shape, StepShape>();
    parts.entrySet().parallelStream()
        .forEach(
            part -> shapes.put(part.getKey(), write(part.getValue(), StepShape.Globes.IN_FULL)));
    parts.forEach(
        (shape, part) ->
            shapes.computeIfPresent(
                shape,
                (_, usual) -> usual.hasNotchedGlobe() ? proven(part, usual, warnings) : usual));
    return shapes;
  }

  /** STEP has no edges at poles, and without them OCCT's reader can take a globe for its notch. */
  private static StepShape proven(Product part, StepShape usual, Warnings warnings) {
    double area = part.requireShape().inspect(ShapeProperties::area)[0];
    for (StepShape.Globes globes : StepShape.Globes.values()) {
      StepShape written = write(part, globes);
      try (var scope = new Scope()) {
        if (read(scope, StepWriter.file(part, Map.of(part.requireShape().shape(), written)))
            .filter(back -> Math.abs(ShapeProperties.area(back)[0] - area) <= SAME_AREA * area)
            .isPresent()) {
          return written;
        }
      }
    }
    warnings.add(
        "These parts have a ball-shaped face that Scenelog, and other programs built on OCCT, misread from STEP. For those, export brep",
        part.name());
    return usual;
  }

  private static StepShape write(Product part, StepShape.Globes globes) {
    try (var scope = new Scope()) {
      return StepFiles.write(Faceted.open(part.requireShape(), scope), globes);
    } catch (KernelException e) {
      throw new Refusal(
          ErrorCode.GEOMETRY_FAILED,
          "'%s' cannot be written as STEP: %s. Check it with validate_geometry, or leave it out with bodyIds.",
          part.name(),
          e.getMessage());
    }
  }

  private static Optional<Brep> read(Scope scope, byte[] text) {
    var document = new Document(scope);
    try {
      Path file = Files.createTempFile("scenelog", ".step");
      try {
        StepFiles.read(document, Files.write(file, text), 0);
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return DocumentContents.of(document).products().stream()
        .map(DocumentContents.Listed::shape)
        .filter(Objects::nonNull)
        .findFirst();
  }
}
