package io.scenelog.action.corpus;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.action.grounding.Grounding;
import io.scenelog.action.operation.Indexes;
import io.scenelog.action.operation.Stage;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.action.Citation;
import io.scenelog.contracts.action.SearchScene;
import io.scenelog.contracts.document.DocumentText;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Document;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.ReadManifest;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Decision;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Searches what a manifest holds. Indexes are made on first use and found by their content, so
 * every version, fork and publication that has a document shares one, and an undo needs no care.
 */
public final class Corpus {
  private static final int USUAL_LIMIT = 5;

  /** Room for the largest corpus that a scene may have, or for many usual ones. */
  private static final long INDEX_BYTES = 256L << 20;

  private static final int MANIFESTS_KEPT = 16;

  /** By a {@link Document}, or by the list of a manifest's {@link Notes}. */
  private final Cache<Object, Volume> volumes =
      Caffeine.newBuilder()
          .maximumWeight(INDEX_BYTES)
          .weigher((Object _, Volume volume) -> volume.weight())
          .build();

  /** Saves listing the notes again while a manifest stands. */
  private final Cache<Manifest, Volume> notes =
      Caffeine.newBuilder().weakKeys().maximumSize(MANIFESTS_KEPT).build();

  public Decision<SearchScene.Result> decide(Stage stage, SearchScene search) {
    Long version = search.atVersion();
    boolean present = version == null || version == stage.manifest().version();
    if (!present && Visitor.of(stage.call().actor()).isPresent()) {
      throw new Refusal(ErrorCode.FORBIDDEN, "A link shows one version only. Leave atVersion out.");
    }
    return Decision.replyFrom(
        lookups -> {
          Manifest scene =
              version == null || present
                  ? stage.manifest()
                  : lookups.read(stage.scene(), stage.call(), new ReadManifest(version)).manifest();
          List<Citation> found =
              find(
                  scene,
                  stage.indexes(),
                  lookups.blobs(),
                  search.query(),
                  Objects.requireNonNullElse(search.limit(), USUAL_LIMIT));
          return new SearchScene.Result(!found.isEmpty(), found);
        });
  }

  /**
   * The passages that answer a question. It may have to build an index, so it belongs in a query.
   */
  public List<Citation> answer(Stage stage, Blobs blobs, String question) {
    return find(stage.manifest(), stage.indexes(), blobs, question, USUAL_LIMIT);
  }

  private List<Citation> find(
      Manifest scene, Indexes indexes, Blobs blobs, String text, int limit) {
    List<SourcedPassage> found =
        Question.of(text)
            .map(question -> new Search(volumes(scene, blobs), question).answers(limit))
            .orElse(List.of());
    var citations = new Citations(scene, new Grounding(scene, indexes.lexicon(scene), List::of));
    return found.stream().map(citations::of).toList();
  }

  private List<Volume> volumes(Manifest scene, Blobs blobs) {
    Volume own =
        notes.get(
            scene,
            _ -> {
              List<SourcedPassage> passages = Notes.in(scene);
              return volumes.get(passages, _ -> Volume.of(passages));
            });
    Stream<Volume> attached =
        scene
            .itemsOf(Document.class)
            .map(document -> volumes.get(document, _ -> read(document, blobs)));
    return Stream.concat(Stream.of(own), attached).toList();
  }

  private static Volume read(Document document, Blobs blobs) {
    return Volume.of(
        Json.read(blobs.read(document.text()), DocumentText.class).passages().stream()
            .map(
                passage ->
                    new SourcedPassage(
                        document.title(),
                        document.id(),
                        passage,
                        document.title().replaceFirst("\\.\\w{1,8}$", ""),
                        List.of(),
                        false))
            .toList());
  }
}
