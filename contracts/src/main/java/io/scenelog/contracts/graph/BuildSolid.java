package io.scenelog.contracts.graph;

import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "reconstruct_build_solid",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.RECONSTRUCTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Builds a CAD solid from a session's latest fits, adds it to the scene, and measures it against the mesh. The mesh must be closed, and stays in the scene: name the solid in the bodyIds of export_scene. Edit the solid with moveFaces and removeFaces in execute_script.")
public record BuildSolid(
    String sessionId,
    @Doc("By default <sessionId>_solid. A solid that this session built before is replaced.")
        @Nullable BodyId outputBodyId)
    implements SolidTool<BuildSolid.Result> {
  /**
   * The solid, as measured.
   *
   * @param faces how many of each type
   * @param facetedFaces regions that kept their triangles
   * @param maxDeviation from the mesh, in mm
   * @param worstPoint where that is
   * @param volumeError the difference from the mesh's volume, as a share of that
   * @param warnings fits and overrides that are not in the solid
   */
  public record Result(
      BodyId bodyId,
      boolean valid,
      Map<SurfaceType, Integer> faces,
      int facetedFaces,
      double maxDeviation,
      Vec3 worstPoint,
      double volumeError,
      List<String> warnings) {}
}
