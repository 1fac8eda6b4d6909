package io.scenelog.app.reconstruct;

import io.scenelog.app.client.Progress;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.graph.FindRegions;
import io.scenelog.contracts.graph.FitRegions;
import io.scenelog.contracts.graph.FittedRegions;
import io.scenelog.contracts.graph.RebuildSolid;
import io.scenelog.contracts.graph.Subject;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Render;
import io.scenelog.contracts.preview.Sheet;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One part of a mesh's file, and the solid that was made of it. */
record Rebuilt(Part mesh, RebuildSolid session, RebuildSolid.Result solid) {
  static Rebuilt from(Part mesh, @Nullable Double tolerance, Workshop workshop, Progress progress) {
    Geometry geometry = mesh.geometry();
    Subject subject = Subject.of(new BodyId("part"), geometry);
    progress.step("Finding the faces of " + mesh.name(), 0);
    BlobHash found = workshop.run(new FindRegions(geometry.shape(), tolerance)).regions();
    progress.step("Fitting " + mesh.name(), 0);
    BlobHash fitted =
        workshop
            .run(
                new FitRegions(
                    new FittedRegions(subject, found),
                    found,
                    Map.of(),
                    List.of(),
                    List.of(),
                    tolerance))
            .regions();
    progress.step("Building " + mesh.name(), 0);
    var session = new RebuildSolid(new FittedRegions(subject, fitted), List.of());
    return new Rebuilt(mesh, session, workshop.run(session));
  }

  Part part() {
    return new Part(
        mesh.name(), mesh.group(), solid.geometry(), mesh.appearance().withoutFaceColors());
  }

  /** The meshes from two sides, coloured by how far each place is from its solid. */
  static Render picture(List<Rebuilt> parts) {
    var shown = new ArrayList<Render.Shown>();
    var sessions = new TreeMap<BodyKey, RebuildSolid>();
    for (Rebuilt part : parts) {
      BodyKey key = ReadParts.keyOfPart(shown.size());
      sessions.put(key, part.session);
      shown.add(
          new Render.Shown(
              key,
              new BodyId(key.value()),
              GroupPath.ROOT,
              part.mesh.geometry(),
              Appearance.DEFAULT,
              Vec3.ZERO,
              false));
    }
    Sheet.Shot above = Sheet.Shot.from(Viewpoint.THREE_QUARTER);
    var below =
        new Sheet.Shot(
            "from the opposite corner",
            new Camera(above.camera().position().times(-1), Vec3.ZERO, Vec3.Z, Camera.FOV),
            false);
    return new Render(
        shown,
        Sheet.of(1600, null, List.of(above, below)),
        null,
        ColorBy.DEVIATION,
        false,
        List.of(),
        List.of(),
        null,
        sessions);
  }

  String report() {
    String faces =
        solid.faces().entrySet().stream()
            .filter(type -> type.getValue() > 0)
            .map(type -> type.getValue() + " " + type.getKey().name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", "));
    Vec3 at = solid.worstPoint();
    return String.format(
        Locale.ROOT,
        "%s: %s solid%n  Faces      %s%s%n  Deviation  at most %.3g mm, at [%.2f, %.2f, %.2f]%n  Volume     within %.3f%% of the mesh's",
        mesh.name().replaceAll("\\p{Cc}", " "),
        solid.valid() ? "a valid" : "an INVALID",
        faces,
        solid.facetedFaces() == 0 ? "" : "; " + solid.facetedFaces() + " kept as triangles",
        solid.maxDeviation(),
        at.x(),
        at.y(),
        at.z(),
        100 * Math.abs(solid.volumeError()));
  }
}
