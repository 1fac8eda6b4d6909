package io.scenelog.app.serve;

import io.scenelog.action.ActionService;
import io.scenelog.contracts.file.FileNames;
import io.scenelog.gateway.GatewayProjections;
import io.scenelog.journal.decide.Service;
import io.scenelog.journal.index.Projection;
import io.scenelog.reconstruct.ReconstructService;
import io.scenelog.scene.SceneService;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The services, and the tables that they and the gateway keep. Every replica folds all of them,
 * whichever it decides for.
 */
final class Wiring {
  private final ActionService actions = new ActionService();
  private final Optional<Path> outputRoot;

  Wiring(Optional<Path> outputRoot) {
    this.outputRoot = outputRoot;
  }

  List<Service<?>> services() {
    return List.of(
        new SceneService(scene -> outputRoot.map(root -> FileNames.sceneFolder(root, scene))),
        actions,
        new ReconstructService());
  }

  List<Projection> projections() {
    return Stream.of(SceneService.projections(), GatewayProjections.all(), actions.projections())
        .flatMap(List::stream)
        .toList();
  }
}
