package io.scenelog.contracts.graph;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "reconstruct_get_graph",
    owner = Owner.RECONSTRUCT,
    effect = Effect.READ,
    set = Toolset.RECONSTRUCTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "The first step from a mesh to a true CAD solid. With bodyId it opens a session on that body, whose faces are the mesh's surface regions; with sessionId it reads one. Gives topology counts, annotated nodes and clusters. Then call reconstruct_run_pass and reconstruct_build_solid.")
public record GetGraph(
    @Doc("A session to read. With bodyId, the new session's id, which is otherwise the body's.")
        @Range(min = 1, max = Limits.ID_CHARACTERS)
        @Nullable String sessionId,
    @Doc("A mesh or solid to open a session on. If it has one, that is read.")
        @Nullable BodyId bodyId,
    @Doc(
            "When opening: how far, in mm, a vertex may lie from its face. By default it is estimated from the mesh.")
        @Range(min = 1e-9)
        @Nullable Double tolerance,
    @Doc(
            "Only the faces that the last pass gave this type. freeform finds those that it could not fit.")
        @Nullable SurfaceType surfaceType,
    @Doc("Nodes on a page; by default as many as fit a reply.")
        @Range(min = 1, max = Limits.GRAPH_PAGE)
        @Nullable Integer limit,
    @Doc("The nextCursor of the page before.") @Nullable NodeId cursor)
    implements GraphTool<GraphPage> {

  public GetGraph {
    Refusal.check(
        sessionId != null || bodyId != null,
        "Give bodyId to open a session on a body, or the sessionId of one.");
  }
}
