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
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Document;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.scene.ReadManifest;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.journal.Settled;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Projection;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Searches what a manifest holds. Indexes are made on first use and found by their content, so
 * every version, fork and publication that has a document shares one, and an undo needs no care.
 */
public final class Corpus implements Projection {
  private static final int USUAL_LIMIT = 5;

  /** Room for the largest corpus that a scene may have, or for many usual ones. */
  private static final long INDEX_BYTES = 256L << 20;

  private static final int MANIFESTS_KEPT = 16;

  /** Notes are indexed in sheaves of about this many, so that a change to one spares the rest. */
  private static final int SHEAF = 1_000;

  /** By a {@link Document}, or by a sheaf of a manifest's {@link Notes}. */
  private final Cache<Object, Volume> volumes =
      Caffeine.newBuilder()
          .maximumWeight(INDEX_BYTES)
          .weigher((Object _, Volume volume) -> volume.weight())
          .build();

  /** Saves listing the notes again until an edit changes one. */
  private final Cache<Manifest, List<Volume>> notes =
      Caffeine.newBuilder().weakKeys().maximumSize(MANIFESTS_KEPT).build();

  @Override
  public void project(Settled settled, Index index) {
    List<ManifestEvent> events = settled.manifestEvents();
    List<Volume> known =
        events.isEmpty() ? null : Indexes.taken(notes, settled.before().manifest());
    if (known != null
        && Notes.outlast(
            Difference.by(events, settled.before().manifest(), settled.after().manifest()))) {
      notes.put(settled.after().manifest(), known);
    }
  }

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
    List<Volume> own =
        notes.get(
            scene,
            _ ->
                sheaves(Notes.in(scene)).stream()
                    .map(sheaf -> volumes.get(sheaf, _ -> Volume.of(sheaf)))
                    .toList());
    Stream<Volume> attached =
        scene
            .itemsOf(Document.class)
            .map(document -> volumes.get(document, _ -> read(document, blobs)));
    return Stream.concat(own.stream(), attached).toList();
  }

  private static Collection<List<SourcedPassage>> sheaves(List<SourcedPassage> passages) {
    int count = Integer.highestOneBit(1 + passages.size() / SHEAF);
    return passages.stream()
        .collect(
            Collectors.groupingBy(passage -> Math.floorMod(passage.source().hashCode(), count)))
        .values();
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
