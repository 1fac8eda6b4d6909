package io.scenelog.action.publishing;

import static io.scenelog.contracts.error.ErrorCode.FORBIDDEN;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.action.ActionTool;
import io.scenelog.contracts.action.LeaveView;
import io.scenelog.contracts.action.OnView;
import io.scenelog.contracts.action.PublishScene;
import io.scenelog.contracts.action.UnpublishScene;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.view.Publication;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.contracts.view.Views;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import java.util.Optional;
import java.util.function.Function;

/** Has a visitor's calls decided on the manifest as it was published. */
public final class Visits {
  private final Cache<BlobHash, Manifest> published =
      Caffeine.newBuilder()
          .maximumWeight(2L * Limits.BODIES)
          .weigher((BlobHash _, Manifest manifest) -> manifest.bodies().size())
          .build();

  /** Keeps visitors to their own views and everyone else out of them, and then decides. */
  public Decision<?> decide(
      Scene scene, Call call, ActionTool<?> tool, Function<Scene, Decision<?>> decide) {
    Optional<Visitor> visitor = Visitor.of(call.actor());
    if (tool instanceof OnView on
        && !Visitor.of(ViewName.orMain(on.view()).value()).equals(visitor)) {
      throw new Refusal(
          FORBIDDEN,
          "A visitor's view is that visitor's alone, and a visitor has no other. Use a view of your own.");
    }
    if (visitor.isEmpty() || tool instanceof LeaveView) {
      return decide.apply(scene);
    }
    if (tool instanceof PublishScene || tool instanceof UnpublishScene) {
      throw new Refusal(
          FORBIDDEN, "A visitor can look, act on a view of their own and ask, and nothing else.");
    }
    var visit = visitor.get();
    BlobHash blob = publication(scene, visit).manifest();
    Manifest known = published.getIfPresent(blob);
    return known != null
        ? new Frozen(visit, known).decide(scene, decide)
        : Decision.query(
            lookups ->
                published.get(blob, _ -> Json.read(lookups.blobs().read(blob), Manifest.class)),
            (now, manifest) -> new Frozen(visit, manifest).decide(now, decide));
  }

  private static Publication publication(Scene scene, Visitor visitor) {
    return Optional.ofNullable(scene.state(Views.class).publications().get(visitor.publicationId()))
        .orElseThrow(Publication::withdrawn);
  }

  /** Shows every step of a decision the published manifest in place of the present one. */
  private record Frozen(Visitor visitor, Manifest manifest) {
    Decision<Object> decide(Scene now, Function<Scene, Decision<?>> step) {
      var _ = publication(now, visitor);
      return switch (step.apply(now.with(Owner.SCENE, manifest))) {
        case Decision.Done<?> done -> Decision.emit(done.events(), done.result());
        case Decision.AfterJob<?, ?> waiting -> after(waiting);
        case Decision.AfterQuery<?, ?> waiting -> after(waiting);
      };
    }

    private <T> Decision<Object> after(Decision.AfterJob<T, ?> waiting) {
      return Decision.run(
          waiting.job(), (now, result) -> decide(now, scene -> waiting.then().with(scene, result)));
    }

    private <T> Decision<Object> after(Decision.AfterQuery<T, ?> waiting) {
      return Decision.query(
          waiting.query(),
          (now, result) -> decide(now, scene -> waiting.then().with(scene, result)));
    }
  }
}
