package io.scenelog.gateway.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.action.Acknowledgement;
import io.scenelog.contracts.action.Acting;
import io.scenelog.contracts.action.PublishScene;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.view.Publication;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.contracts.view.Viewer;
import io.scenelog.contracts.view.Views;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Scene;
import io.scenelog.journal.Subscription;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Adds to the action service's results what is not on record with them. */
final class ActionReplies {
  private final Journal journal;

  ActionReplies(Journal journal) {
    this.journal = journal;
  }

  CompletableFuture<Answer> complete(
      Channel channel, SceneName scene, Arguments<?> arguments, Answer answer) {
    if (answer instanceof Answer.Done done) {
      ObjectNode result = done.json();
      if (arguments instanceof Acting acting && result.has("revision")) {
        return acknowledgement(scene, acting, result.get("revision").longValue())
            .thenApplyAsync(
                said -> new Answer.Done(result.set("acknowledgement", Json.tree(said)), null),
                acting.waitMs() == null ? Runnable::run : channel.thread());
      }
      if (arguments instanceof PublishScene) {
        return CompletableFuture.runAsync(() -> addUrl(channel, scene, result), ToolCalls.BLOCKING)
            .thenApplyAsync(_ -> answer, channel.thread());
      }
    }
    return CompletableFuture.completedFuture(answer);
  }

  /** Waits until one viewer has drawn the revision, or none is left that might. */
  private CompletableFuture<Acknowledgement> acknowledgement(
      SceneName scene, Acting call, long revision) {
    ViewName view = ViewName.orMain(call.view());
    Integer waitMs = call.waitMs();
    if (waitMs == null) {
      return CompletableFuture.completedFuture(
          Acknowledgement.of(revision, watching(journal.scene(scene), view)));
    }
    var verdict = new CompletableFuture<Acknowledgement>();
    Consumer<Scene> look =
        state -> {
          List<Viewer> viewers = watching(state, view);
          Acknowledgement said = Acknowledgement.of(revision, viewers);
          if (said.status() == Acknowledgement.Status.APPLIED
              || viewers.stream().allMatch(viewer -> viewer.failed() >= revision)) {
            verdict.complete(said);
          }
        };
    Subscription feed =
        journal.follow(
            settled -> {
              if (settled.call().scene().equals(scene)) {
                look.accept(settled.after());
              }
            });
    look.accept(journal.scene(scene));
    return verdict
        .orTimeout(waitMs, TimeUnit.MILLISECONDS)
        .exceptionally(_ -> Acknowledgement.of(revision, watching(journal.scene(scene), view)))
        .whenComplete((_, _) -> feed.close());
  }

  private static List<Viewer> watching(Scene scene, ViewName view) {
    return scene.state(Views.class).watching(view, System.currentTimeMillis());
  }

  /** A retry may find the publication withdrawn, and then has no address to give. */
  private void addUrl(Channel channel, SceneName scene, ObjectNode result) {
    Publication publication =
        journal
            .scene(scene)
            .state(Views.class)
            .publications()
            .get(result.path("publicationId").asText());
    if (publication != null) {
      result.put(
          "url",
          channel.address() + "/p/" + new String(journal.blobs().read(publication.link()), UTF_8));
    }
  }
}
