package io.scenelog.action.publishing;

import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.action.operation.Stage;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.action.PublishScene;
import io.scenelog.contracts.action.UnpublishScene;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.contracts.view.Publication;
import io.scenelog.contracts.view.ViewEvent;
import io.scenelog.contracts.view.Views;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Decision;
import java.util.List;
import java.util.Objects;

/** Makes and withdraws publications. */
public final class Publishing {
  private Publishing() {}

  /** The manifest and the view are those of this moment, whatever happens while they are stored. */
  public static Decision<PublishScene.Result> publish(Stage stage, PublishScene call) {
    Manifest manifest = stage.manifest();
    if (manifest.bodies().size() == 0) {
      throw new Refusal(
          NOT_FOUND,
          "Scene '%s' has no bodies to publish. Check its name, or add some first.",
          stage.scene().name());
    }
    return Decision.query(
        lookups ->
            new Publication(
                stage.call().id().value(),
                Objects.requireNonNullElse(call.title(), stage.scene().name().value()),
                manifest.version(),
                Boolean.TRUE.equals(call.allowDownload()),
                lookups.blobs().put(Json.bytes(manifest), Blobs.Keep.FOR_EVER),
                lookups.newSecret(),
                stage.view()),
        (_, publication) ->
            Decision.emit(
                List.of(new ViewEvent.Published(publication)),
                new PublishScene.Result(publication.id(), publication.version(), null)));
  }

  public static Decision<UnpublishScene.Result> withdraw(Views views, UnpublishScene call) {
    String id = call.publicationId();
    if (!views.publications().containsKey(id)) {
      throw Refusal.notFound("publication", Excerpt.of(id), views.publications().keySet().stream());
    }
    return Decision.emit(List.of(new ViewEvent.Unpublished(id)), new UnpublishScene.Result(id));
  }
}
