package io.scenelog.app.reconstruct;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.Delivery;
import io.scenelog.app.client.OverwriteOption;
import io.scenelog.app.client.Progress;
import io.scenelog.app.client.UnitOption;
import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.JsonOption;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Turns each part of a mesh's file into a solid, and shows how far off it is. */
@Command(
    name = "reconstruct",
    description = "Turn a mesh into a CAD solid with true faces. It needs no server.",
    footer =
        """
          scenelog reconstruct bracket.stl -o bracket.step
          scenelog reconstruct scan.ply --unit cm --tolerance 0.2 --json\
        """)
public final class ReconstructCommand implements Callable<Integer> {
  @Parameters(paramLabel = "MESH", description = "An STL, OBJ, PLY, 3MF or glTF file.")
  private Path mesh = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The STEP, IGES or BREP file to write (the mesh's name, with .step).")
  private @Nullable Path output;

  @Option(
      names = "--picture",
      paramLabel = "FILE.png",
      description = "Where to draw the deviation (the output's name, with .deviation.png).")
  private @Nullable Path picture;

  @Option(
      names = "--tolerance",
      paramLabel = "MM",
      description = "How far a vertex may lie from its face (estimated from the mesh).")
  private @Nullable Double tolerance;

  @Mixin private UnitOption unit = new UnitOption();

  @Mixin private OverwriteOption overwrite = new OverwriteOption();

  @Mixin private JsonOption json = new JsonOption();

  @Override
  public Integer call() throws IOException {
    Refusal.check(tolerance == null || tolerance > 0, "--tolerance must be more than 0.");
    Path solidFile = Objects.requireNonNullElse(output, withExtension(mesh, ".step"));
    Path pictureFile =
        Objects.requireNonNullElse(picture, withExtension(solidFile, ".deviation.png"));
    FileFormat format = FileFormat.ofFile(solidFile.toString());
    Refusal.check(
        Set.of(FileFormat.STEP, FileFormat.IGES, FileFormat.BREP).contains(format),
        "%s cannot hold a solid's faces. Give -o a name that ends in .step.",
        solidFile);
    var solidDelivery = new Delivery(solidFile.toAbsolutePath(), overwrite.given());
    var pictureDelivery = new Delivery(pictureFile.toAbsolutePath(), overwrite.given());
    List<Rebuilt> parts;
    try (var workshop = new Workshop();
        Progress progress = Progress.onTerminal()) {
      progress.step("Reading " + mesh.getFileName(), 0);
      ReadParts.Result file =
          workshop.run(
              new ReadParts(workshop.take(mesh), FileFormat.ofFile(mesh.toString()), unit.given()));
      parts =
          file.parts().stream()
              .map(part -> Rebuilt.from(part, tolerance, workshop, progress))
              .toList();
      progress.step("Writing " + solidFile.getFileName(), 0);
      solidDelivery.copy(
          workshop
              .blobs()
              .file(
                  workshop
                      .run(
                          new WriteParts(
                              file.root(),
                              parts.stream().map(Rebuilt::part).toList(),
                              format,
                              null,
                              null,
                              null))
                      .blob()));
      pictureDelivery.copy(workshop.blobs().file(workshop.run(Rebuilt.picture(parts)).blob()));
    }
    if (json.given()) {
      System.out.println(
          Json.text(
              Map.of(
                  "outputPath",
                  solidFile.toAbsolutePath().toString(),
                  "picture",
                  pictureFile.toAbsolutePath().toString(),
                  "parts",
                  parts.stream()
                      .map(
                          part ->
                              ((ObjectNode) Json.tree(part.solid()))
                                  .put("name", part.mesh().name())
                                  .without("geometry"))
                      .toList())));
    } else {
      parts.forEach(part -> System.out.println(part.report()));
      System.out.printf(
          "Wrote %s, and a picture of the deviation to %s.%n", solidFile, pictureFile);
    }
    return parts.stream().allMatch(part -> part.solid().valid()) ? Exit.DONE : Exit.FAILED;
  }

  private static Path withExtension(Path file, String extension) {
    return file.resolveSibling(
        String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + extension);
  }
}
