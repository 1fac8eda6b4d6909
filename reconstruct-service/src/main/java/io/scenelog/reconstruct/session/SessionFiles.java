package io.scenelog.reconstruct.session;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;
import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;
import static io.scenelog.contracts.error.ErrorCode.UNREADABLE_FILE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.UserJson;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.file.FileNames;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.graph.AnnotatedNode;
import io.scenelog.contracts.graph.Attributes;
import io.scenelog.contracts.graph.ExportSession;
import io.scenelog.contracts.graph.Graph;
import io.scenelog.contracts.graph.GraphEvent;
import io.scenelog.contracts.graph.GraphPage;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.ImportSession;
import io.scenelog.contracts.graph.InstanceCluster;
import io.scenelog.contracts.graph.NodeId;
import io.scenelog.contracts.graph.Subject;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Decision;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a session to a file, and reads one back. */
public final class SessionFiles {
  private static final String EXTENSION = ".session.json";
  private static final ObjectWriter WRITER =
      Json.MAPPER.writer(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));

  /** A null among numbers is no zero. */
  private static final ObjectReader READER =
      UserJson.reader(
              Json.MAPPER
                  .rebuild()
                  .withConfigOverride(
                      double[].class,
                      numbers ->
                          numbers.setSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL)))
                  .build(),
              Limits.SESSION_TOKENS)
          .forType(SessionFile.class);

  private static final List<Attributes.Name<?>> ACTED_ON =
      List.of(
          Attributes.DECIDED_BY,
          Attributes.ACCEPTED,
          Attributes.FORCED_TYPE,
          Attributes.SURFACE_TYPE,
          Attributes.CLUSTER,
          Attributes.CLUSTER_CONFIRMED);

  private SessionFiles() {}

  public static Decision<ExportSession.Result> export(Graphs graphs, ExportSession call) {
    Graph graph = graphs.require(call.sessionId());
    String name =
        OutputName.orElse(
            call.path(), "reconstruct/" + FileNames.safe(call.sessionId()) + EXTENSION);
    return Decision.replyFrom(
        lookups -> {
          byte[] content = write(graph, lookups.blobs());
          return new ExportSession.Result(
              call.sessionId(),
              new StoredFile(
                  name, lookups.blobs().put(content, Blobs.Keep.CACHED), content.length));
        });
  }

  public static Decision<GraphPage> load(ImportSession call) {
    StoredFile file = call.path().file();
    if (file.size() > Limits.SESSION_BYTES) {
      throw new Refusal(
          TOO_LARGE, "A session's file has at most %d MiB.", Limits.SESSION_BYTES >> 20);
    }
    String id =
        call.sessionId() == null
            ? file.stem().replaceFirst("(?i)(?<=.)\\.session$", "")
            : call.sessionId();
    return Decision.query(
        lookups -> read(id, file, lookups.blobs()),
        (now, events) ->
            Decision.emit(
                events,
                Pages.of(
                    id,
                    Graphs.NONE.apply(events.getFirst()).apply(events.getLast()).require(id),
                    now.manifest())));
  }

  private static byte[] write(Graph graph, Blobs blobs) {
    List<AnnotatedNode> nodes =
        graph.nodes().entrySet().stream()
            .map(node -> new AnnotatedNode(node.getKey(), node.getValue()))
            .toList();
    var file =
        new SessionFile(
            SessionFile.FORMAT,
            graph.subject(),
            graph.counts(),
            nodes,
            List.copyOf(graph.clusters().values()),
            graph.regions() == null ? null : blobs.read(graph.regions()),
            graph.found() == null || graph.found().equals(graph.regions())
                ? null
                : blobs.read(graph.found()));
    try {
      return (WRITER.writeValueAsString(file) + "\n").getBytes(UTF_8);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<GraphEvent> read(String id, StoredFile stored, Blobs blobs) {
    Path content = blobs.file(stored.blob());
    SessionFile file;
    try {
      file = checked(READER.readValue(content.toFile()));
    } catch (IOException e) {
      throw unreadable(
          stored,
          UserJson.isPastLimit(e) ? TOO_LARGE : UNREADABLE_FILE,
          Refusal.behind(e).map(Refusal::getMessage).orElse(UserJson.fault(e) + "."));
    } catch (Refusal e) {
      throw unreadable(stored, UNREADABLE_FILE, e.failure().detail());
    }
    BlobHash regions =
        file.regions() == null ? null : blobs.put(file.regions(), Blobs.Keep.FOR_EVER);
    BlobHash found =
        file.foundRegions() == null ? regions : blobs.put(file.foundRegions(), Blobs.Keep.FOR_EVER);
    return List.of(
        new GraphEvent.GraphOpened(
            id, null, file.geometry(), Objects.requireNonNull(file.topologyCounts()), found),
        new GraphEvent.GraphEdited(
            id, orNone(file.annotatedNodes()), orNone(file.instanceClusters()), regions));
  }

  /** People edit these files, so nothing in one is taken on trust. */
  @SuppressWarnings("ConstantValue") // Jackson leaves what a file lacks null.
  private static SessionFile checked(@Nullable SessionFile file) {
    if (file == null || file.topologyCounts() == null) {
      throw new Refusal(INVALID_ARGUMENT, "it has no topologyCounts.");
    }
    Refusal.check(
        file.format() <= SessionFile.FORMAT, "it is from a later release. Upgrade Scenelog.");
    Subject subject = file.geometry();
    Refusal.check(
        subject == null
            || (Stream.of(subject.bodyId(), subject.kind(), subject.sha256(), subject.placement())
                    .allMatch(Objects::nonNull)
                && subject.sha256().matches("[0-9a-f]{64}")),
        "its geometry is incomplete.");
    Refusal.check(
        subject == null || subject.placement().isRigid(),
        "the placement of its geometry is not a turn and a shift.");
    Refusal.check(
        Stream.of(ElementKind.values()).allMatch(kind -> file.topologyCounts().of(kind) >= 0),
        "its topologyCounts cannot be negative.");
    Graph graph = Graph.opened(null, null, file.topologyCounts(), null);
    var seen = new HashSet<NodeId>();
    for (AnnotatedNode node : orNone(file.annotatedNodes())) {
      Refusal.check(
          node != null && node.node() != null && node.attributes() != null,
          "an entry of annotatedNodes lacks its node or its attributes.");
      graph.require(node.node());
      Refusal.check(seen.add(node.node()), "%s is annotated twice.", node.node());
      Refusal.check(
          UserJson.isFinite(Json.tree(node.attributes())),
          "%s holds a number that is too large.",
          node.node());
      ACTED_ON.forEach(name -> checkValue(node, name));
    }
    var clustered = new HashSet<NodeId>();
    var ids = new HashSet<String>();
    for (InstanceCluster cluster : orNone(file.instanceClusters())) {
      Refusal.check(
          cluster != null && cluster.clusterId() != null && ids.add(cluster.clusterId()),
          "each cluster needs a clusterId of its own.");
      cluster.nodes().forEach(graph::require);
      cluster
          .nodes()
          .forEach(node -> Refusal.check(clustered.add(node), "%s is in two clusters.", node));
    }
    return file;
  }

  private static void checkValue(AnnotatedNode node, Attributes.Name<?> name) {
    try {
      var _ = node.attributes().get(name);
    } catch (UncheckedIOException e) {
      throw new Refusal(
          INVALID_ARGUMENT,
          "%s of %s cannot be %s.",
          name.text(),
          node.node(),
          Excerpt.of(String.valueOf(node.attributes().values().get(name.text()))));
    }
  }

  private static Refusal unreadable(StoredFile file, ErrorCode code, String cause) {
    return new Refusal(code, "'%s' is not a session that can be read: %s", file.name(), cause);
  }

  private static <T> List<T> orNone(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }
}
