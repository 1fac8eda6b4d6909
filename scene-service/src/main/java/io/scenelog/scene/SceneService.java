package io.scenelog.scene;

import io.scenelog.contracts.authoring.AttachDocument;
import io.scenelog.contracts.authoring.AuthoringTool;
import io.scenelog.contracts.authoring.DefineAnimation;
import io.scenelog.contracts.authoring.DescribeParts;
import io.scenelog.contracts.authoring.RemoveItem;
import io.scenelog.contracts.exchange.ExchangeTool;
import io.scenelog.contracts.exchange.ExportScene;
import io.scenelog.contracts.exchange.ImportFile;
import io.scenelog.contracts.exchange.UploadFile;
import io.scenelog.contracts.graph.BuildSolid;
import io.scenelog.contracts.history.ForkScene;
import io.scenelog.contracts.history.GetHistory;
import io.scenelog.contracts.history.HistoryTool;
import io.scenelog.contracts.history.MergeScene;
import io.scenelog.contracts.history.RestoreVersion;
import io.scenelog.contracts.history.Undo;
import io.scenelog.contracts.inspection.AddDimension;
import io.scenelog.contracts.inspection.AnalyzeClearance;
import io.scenelog.contracts.inspection.ComputeMetrics;
import io.scenelog.contracts.inspection.InspectionTool;
import io.scenelog.contracts.inspection.MeasureDeviation;
import io.scenelog.contracts.inspection.MeasureDistance;
import io.scenelog.contracts.inspection.RenderPreview;
import io.scenelog.contracts.inspection.ShowBoundingBox;
import io.scenelog.contracts.inspection.ValidateGeometry;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.scene.ClearScene;
import io.scenelog.contracts.scene.CompareVersions;
import io.scenelog.contracts.scene.GetScene;
import io.scenelog.contracts.scene.ListScenes;
import io.scenelog.contracts.scene.ManifestTool;
import io.scenelog.contracts.scene.ReadManifest;
import io.scenelog.contracts.scene.RemoveBody;
import io.scenelog.contracts.scene.RenameBody;
import io.scenelog.contracts.scene.SetAppearance;
import io.scenelog.contracts.script.ApiReference;
import io.scenelog.contracts.script.ExecuteScript;
import io.scenelog.contracts.script.GetApiReference;
import io.scenelog.contracts.script.GetScript;
import io.scenelog.contracts.script.ScriptTool;
import io.scenelog.contracts.script.TransformBody;
import io.scenelog.contracts.selection.RemapSelection;
import io.scenelog.contracts.selection.SelectTopology;
import io.scenelog.contracts.selection.SelectionTool;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Service;
import io.scenelog.journal.index.Projection;
import io.scenelog.scene.audit.AuditTrail;
import io.scenelog.scene.audit.HistoryPage;
import io.scenelog.scene.authoring.Animating;
import io.scenelog.scene.authoring.Attaching;
import io.scenelog.scene.authoring.Describing;
import io.scenelog.scene.authoring.Items;
import io.scenelog.scene.edit.BodyEdits;
import io.scenelog.scene.exchange.Exporting;
import io.scenelog.scene.exchange.Importing;
import io.scenelog.scene.inspection.Annotating;
import io.scenelog.scene.inspection.Dimensioning;
import io.scenelog.scene.inspection.Measuring;
import io.scenelog.scene.inspection.Previewing;
import io.scenelog.scene.inspection.Proximity;
import io.scenelog.scene.inspection.Validating;
import io.scenelog.scene.listing.Listing;
import io.scenelog.scene.listing.SceneList;
import io.scenelog.scene.merge.Branches;
import io.scenelog.scene.merge.Undoable;
import io.scenelog.scene.merge.Undoing;
import io.scenelog.scene.reconstruction.SolidBuilding;
import io.scenelog.scene.script.KeptScripts;
import io.scenelog.scene.script.ScriptRun;
import io.scenelog.scene.script.Transforming;
import io.scenelog.scene.selection.Lineage;
import io.scenelog.scene.selection.Remapping;
import io.scenelog.scene.selection.Selecting;
import io.scenelog.scene.version.Comparison;
import io.scenelog.scene.version.Versions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Routes each of the manifest's tools to its decision. */
public final class SceneService implements Service<Manifest> {
  /** Bodies. A job that lists more is put together aside, while other calls go on. */
  private static final int QUICKLY_READ = 500;

  private final Function<SceneName, Optional<Path>> outputDir;

  /**
   * Makes the service.
   *
   * @param outputDir each scene's output folder; a cluster has none
   */
  public SceneService(Function<SceneName, Optional<Path>> outputDir) {
    this.outputDir = outputDir;
  }

  /** The tables that its queries read. */
  public static List<Projection> projections() {
    return List.of(
        new Versions(), new Lineage(), new SceneList(), new AuditTrail(), new Undoable());
  }

  @Override
  public Owner owner() {
    return Owner.SCENE;
  }

  @Override
  public Class<Manifest> stateType() {
    return Manifest.class;
  }

  @Override
  public Manifest initial() {
    return Manifest.EMPTY;
  }

  @Override
  public Manifest apply(Manifest state, Event event) {
    return state.apply((ManifestEvent) event);
  }

  @Override
  public Decision<?> decide(Scene scene, Call call, Arguments<?> arguments) {
    boolean readsAll =
        arguments instanceof ExportScene
            || (arguments instanceof InspectionTool<?> && !Catalog.of(arguments).writes());
    return readsAll && scene.manifest().bodies().size() > QUICKLY_READ
        ? Decision.replyFrom(lookups -> lookups.finish(scene, route(scene, call, arguments)))
        : route(scene, call, arguments);
  }

  private Decision<?> route(Scene scene, Call call, Arguments<?> arguments) {
    return switch (arguments) {
      case ManifestTool<?> tool -> decideManifest(scene, tool);
      case HistoryTool<?> tool -> decideHistory(scene, call, tool);
      case AuthoringTool<?> tool -> decideAuthoring(scene.manifest(), tool);
      case BuildSolid build -> SolidBuilding.decide(scene, call, build);
      case ExchangeTool<?> tool -> decideExchange(scene, call, tool);
      case ScriptTool<?> tool -> decideScript(scene, call, tool);
      case InspectionTool<?> tool -> decideInspection(scene, call, tool);
      case SelectionTool<?> tool -> decideSelection(scene, tool);
      default -> throw new IllegalArgumentException(call.tool() + " is another service's tool");
    };
  }

  private Decision<?> decideManifest(Scene scene, ManifestTool<?> tool) {
    return switch (tool) {
      case GetScene get -> Listing.decide(scene, get, outputDir.apply(scene.name()));
      case ReadManifest read ->
          Versions.reading(
              scene,
              read.atVersion(),
              manifest -> Decision.reply(new ReadManifest.Result(manifest)));
      case SetAppearance set -> BodyEdits.restyle(scene.manifest(), set);
      case RenameBody rename -> BodyEdits.rename(scene.manifest(), rename);
      case RemoveBody remove -> BodyEdits.remove(scene.manifest(), remove);
      case ClearScene clear -> BodyEdits.clear(scene.manifest(), clear);
      case CompareVersions compare -> Comparison.decide(scene, compare);
      case ListScenes _ -> SceneList.decide();
    };
  }

  private static Decision<?> decideHistory(Scene scene, Call call, HistoryTool<?> tool) {
    return switch (tool) {
      case GetHistory get -> HistoryPage.decide(scene, get);
      case Undo undo -> Undoing.undo(scene, call, undo);
      case RestoreVersion restore -> Undoing.restore(scene, restore);
      case ForkScene fork -> Branches.fork(scene, fork);
      case MergeScene merge -> Branches.merge(scene, merge);
    };
  }

  private static Decision<?> decideAuthoring(Manifest scene, AuthoringTool<?> tool) {
    return switch (tool) {
      case DescribeParts describe -> Describing.decide(scene, describe);
      case DefineAnimation define -> Animating.decide(scene, define);
      case AttachDocument attach -> Attaching.decide(attach);
      case RemoveItem remove -> Items.remove(scene, remove);
    };
  }

  private static Decision<?> decideExchange(Scene scene, Call call, ExchangeTool<?> tool) {
    return switch (tool) {
      case UploadFile upload -> Decision.reply(new UploadFile.Result(upload.file()));
      case ImportFile read -> Importing.decide(scene.manifest(), call, read);
      case ExportScene write -> Exporting.decide(scene, write);
    };
  }

  private static Decision<?> decideScript(Scene scene, Call call, ScriptTool<?> tool) {
    return switch (tool) {
      case ExecuteScript execute -> ScriptRun.decide(scene, call, execute);
      case GetScript get -> KeptScripts.decide(scene, get);
      case GetApiReference get ->
          Decision.reply(
              new GetApiReference.Result(
                  ApiReference.of(get.category()), ApiReference.categories()));
      case TransformBody transform -> Transforming.decide(scene.manifest(), call, transform);
    };
  }

  private static Decision<?> decideSelection(Scene scene, SelectionTool<?> tool) {
    return switch (tool) {
      case SelectTopology select -> Selecting.decide(scene, select);
      case RemapSelection remap -> Remapping.decide(scene, remap);
    };
  }

  private static Decision<?> decideInspection(Scene scene, Call call, InspectionTool<?> tool) {
    return switch (tool) {
      case ValidateGeometry validate -> Validating.decide(scene, validate);
      case MeasureDistance distance -> Proximity.distance(scene, distance);
      case AnalyzeClearance clearance -> Proximity.clearance(scene, clearance);
      case MeasureDeviation deviation -> Proximity.deviation(scene, deviation);
      case AddDimension dimension -> Dimensioning.decide(scene.manifest(), dimension);
      case ShowBoundingBox box -> Annotating.box(scene.manifest(), box);
      case RenderPreview preview -> Previewing.decide(scene, call.time(), preview);
      case ComputeMetrics metrics -> Measuring.decide(scene, metrics);
    };
  }
}
