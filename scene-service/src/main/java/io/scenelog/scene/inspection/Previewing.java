package io.scenelog.scene.inspection;

import io.scenelog.contracts.annotation.Drawings;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.RebuildSolid;
import io.scenelog.contracts.inspection.RenderPreview;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Render;
import io.scenelog.contracts.preview.Section;
import io.scenelog.contracts.preview.Sheet;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Layout;
import io.scenelog.contracts.view.Playback;
import io.scenelog.contracts.view.View;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.contracts.view.Viewpoint;
import io.scenelog.contracts.view.Views;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.version.Versions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts the manifest and a view of it together into a picture. */
public final class Previewing {
  private static final double GHOST_OPACITY = 0.15;

  private final Manifest manifest;
  private final View view;
  private final Graphs graphs;
  private final RenderPreview call;

  private Previewing(Manifest manifest, View view, Graphs graphs, RenderPreview call) {
    this.graphs = graphs;
    this.manifest = manifest;
    this.view = view;
    this.call = call;
  }

  public static Decision<RenderPreview.Result> decide(Scene scene, long time, RenderPreview call) {
    View view = scene.state(Views.class).view(ViewName.orMain(call.view()));
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest -> new Previewing(manifest, view, scene.state(Graphs.class), call).render(time));
  }

  private Decision<RenderPreview.Result> render(long time) {
    List<Body> asked = manifest.select(call.bodyIds());
    List<Body> bodies =
        asked.stream()
            .filter(body -> call.bodyIds() != null || !view.visibility().hides(body.key()))
            .toList();
    Set<BodyKey> keys = bodies.stream().map(Body::key).collect(Collectors.toSet());
    var layout = new Layout(view.explode() == 0 ? Bodies.of(bodies) : manifest.bodies());
    Sheet sheet = Sheet.of(call.width(), call.height(), shots());
    Section section = call.section();
    var job =
        new Render(
            bodies.stream().map(body -> shown(body, layout)).toList(),
            sheet,
            section == null
                ? null
                : section.plane(layout.around(bodies, view.explode()), side(sheet)),
            Objects.requireNonNullElse(call.colorBy(), ColorBy.APPEARANCE),
            Objects.requireNonNullElse(call.labels(), false),
            Drawings.of(manifest).stream()
                .filter(drawing -> concerns(drawing.bodies(), keys))
                .toList(),
            view.callouts().stream().filter(callout -> concerns(callout.bodies(), keys)).toList(),
            moment(time).orElse(null),
            sessions(bodies));
    String name = OutputName.orElse(call.outputPath(), "preview.png");
    return Decision.run(
        job,
        (_, png) ->
            Decision.reply(
                new RenderPreview.Result(
                    new StoredFile(name, png.blob(), png.size()),
                    sheet.width(),
                    sheet.height(),
                    bodies.size(),
                    asked.size() - bodies.size())));
  }

  /** Each body's session, where the colours are to show one. */
  private Map<BodyKey, RebuildSolid> sessions(List<Body> bodies) {
    var sessions = new TreeMap<BodyKey, RebuildSolid>();
    if (call.colorBy() == ColorBy.SURFACE_TYPE || call.colorBy() == ColorBy.DEVIATION) {
      Graphs chosen = call.sessionId() == null ? graphs : graphs.only(call.sessionId());
      bodies.forEach(
          body ->
              chosen.on(body).ifPresent(graph -> sessions.put(body.key(), RebuildSolid.of(graph))));
    }
    Refusal.check(
        call.colorBy() != ColorBy.DEVIATION || !sessions.isEmpty(),
        "None of these bodies has a reconstruction session, so there is no deviation to show. Open one with reconstruct_get_graph.");
    return sessions;
  }

  private List<Sheet.Shot> shots() {
    if (call.viewpoints() != null) {
      return call.viewpoints().stream().map(Sheet.Shot::from).toList();
    }
    Camera camera = view.camera();
    if (call.viewpoint() != null || camera == null) {
      return List.of(
          Sheet.Shot.from(Objects.requireNonNullElse(call.viewpoint(), Viewpoint.THREE_QUARTER)));
    }
    return List.of(
        new Sheet.Shot(
            "camera of view " + ViewName.orMain(call.view()), camera, call.bodyIds() == null));
  }

  /** The side that the panels look from, taken together. */
  private static Vec3 side(Sheet sheet) {
    return sheet.shots().stream().map(shot -> shot.camera().side()).reduce(Vec3.ZERO, Vec3::plus);
  }

  private Render.Shown shown(Body body, Layout layout) {
    Appearance own = body.appearance();
    Rgba painted = view.colors().get(body.key());
    Rgba color = Objects.requireNonNullElse(painted, own.color());
    if (view.visibility().ghosted().contains(body.key())) {
      color = color.withAlpha(Math.min(color.alpha(), GHOST_OPACITY));
    }
    return new Render.Shown(
        body.key(),
        body.id(),
        body.group(),
        body.geometry(),
        new Appearance(
            color, own.roughness(), own.metallic(), painted == null ? own.faceColors() : null),
        layout.offset(body, view.explode()),
        view.selection().contains(body.key()));
  }

  private Optional<Render.Moment> moment(long time) {
    return Optional.ofNullable(view.playback())
        .filter(playback -> playback.state() != Playback.State.STOPPED)
        .flatMap(
            playback ->
                view.animation(manifest)
                    .map(
                        animation ->
                            new Render.Moment(
                                animation.motion(), playback.positionAt(time, animation))));
  }

  private static boolean concerns(List<BodyKey> about, Set<BodyKey> shown) {
    return about.isEmpty() || about.stream().anyMatch(shown::contains);
  }
}
