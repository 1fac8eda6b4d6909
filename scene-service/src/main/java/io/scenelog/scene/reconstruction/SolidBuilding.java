package io.scenelog.scene.reconstruction;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.graph.Attributes;
import io.scenelog.contracts.graph.BuildSolid;
import io.scenelog.contracts.graph.Graph;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.NodeId;
import io.scenelog.contracts.graph.RebuildSolid;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds a session's solid, beside the mesh and looking like it. */
public final class SolidBuilding {
  private SolidBuilding() {}

  public static Decision<BuildSolid.Result> decide(Scene scene, Call call, BuildSolid arguments) {
    Graph graph = scene.state(Graphs.class).workable(arguments.sessionId(), scene.manifest());
    BodyId id =
        arguments.outputBodyId() == null
            ? new BodyId(arguments.sessionId() + "_solid")
            : arguments.outputBodyId();
    String source = "reconstruct:" + arguments.sessionId();
    earlierBuild(scene.manifest(), id, source);
    return Decision.run(
        RebuildSolid.of(graph),
        (now, built) -> {
          Manifest manifest = now.manifest();
          Optional<Body> earlier = earlierBuild(manifest, id, source);
          Optional<Body> model =
              earlier.or(
                  () ->
                      Optional.ofNullable(graph.body())
                          .flatMap(key -> manifest.bodies().find(key)));
          Edit.checkRoom(manifest, earlier.isPresent() ? 0 : 1);
          var body =
              new Body(
                  earlier.map(Body::key).orElse(BodyKey.of(call.id(), 0)),
                  id,
                  earlier.map(Body::name).orElse(id.value()),
                  earlier.map(Body::group).orElse(GroupPath.ROOT),
                  built.geometry(),
                  model.map(Body::appearance).orElse(Appearance.DEFAULT).withoutFaceColors(),
                  source,
                  0);
          return new Edit(manifest)
              .add(new ManifestEvent.BodyStored(body))
              .reply(
                  new BuildSolid.Result(
                      id,
                      built.valid(),
                      built.faces(),
                      built.facetedFaces(),
                      built.maxDeviation(),
                      built.worstPoint(),
                      built.volumeError(),
                      warnings(graph, built)));
        });
  }

  private static List<String> warnings(Graph graph, RebuildSolid.Result built) {
    var warnings = new ArrayList<String>();
    List<Integer> waiting = graph.faces(Attributes::awaitsPass);
    if (!waiting.isEmpty()) {
      warnings.add(
          "The type forced on %s is not fitted yet. Call reconstruct_run_pass, and build again."
              .formatted(NodeId.faces(waiting)));
    }
    if (!built.unbuilt().isEmpty()) {
      warnings.add(
          "The fit of %s misses the mesh or its neighbours, so the solid follows the mesh there. reconstruct_force_fit tries another type."
              .formatted(NodeId.faces(built.unbuilt())));
    }
    return warnings;
  }

  @CanIgnoreReturnValue
  private static Optional<Body> earlierBuild(Manifest scene, BodyId id, String source) {
    Optional<Body> there = scene.bodies().find(id);
    if (there.filter(body -> !body.source().equals(source)).isPresent()) {
      throw new Refusal(
          CONFLICT,
          "The body '%s' is not this session's solid as it was built. Remove it, or choose another outputBodyId.",
          id);
    }
    return there;
  }
}
