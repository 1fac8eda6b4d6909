package io.scenelog.reconstruct.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.graph.Attributes;
import io.scenelog.contracts.graph.Graph;
import io.scenelog.contracts.graph.GraphEvent;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.log.Event;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * People edit a session's file. Whatever it holds, it is refused, or can be recorded and replayed.
 */
class SessionFileFuzzTest {
  static final String SESSION =
      """
      {"format": 1, "topologyCounts": {"face": 6, "edge": 12, "vertex": 8},
       "geometry": {"bodyId": "a", "kind": "mesh", "sha256": "%s", "placement": [1, 0, 0, 7, 0, 1, 0, 0, 0, 0, 1, 0]},
       "annotatedNodes": [{"node": "face:0", "attributes": {"reconstruct.decidedBy": "human", "reconstruct.surfaceType": "plane",
         "reconstruct.accepted": false, "reconstruct.instanceCluster": "c", "own": [0.5, {"a": null}]}}],
       "instanceClusters": [{"clusterId": "c", "nodes": ["face:0", "face:1"], "confirmed": true}], "regions": "AAAA"}
      """
          .formatted("0".repeat(64));

  private static Blobs blobs;

  @BeforeAll
  static void start(@TempDir Path folder) {
    blobs = new FolderBlobs(folder);
  }

  static Stream<byte[]> session() {
    return Stream.of(SESSION.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest
  void session(byte[] content) {
    try {
      assertThat(replayed(content).faces(Attributes::hasRejectedFit)).doesNotContainNull();
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code()).isEqualTo(ErrorCode.UNREADABLE_FILE);
    }
  }

  @Test
  void aFileSavedOnWindowsIsTheSameSession() {
    assertThat(replayed(("\uFEFF" + SESSION.replace("\n", "\r\n")).getBytes(UTF_8)))
        .isEqualTo(replayed(SESSION.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0, 7,        | 0, null,                | 'geometry.placement[3]' has the wrong kind of value at line 2
      [1, 0, 0, 7  | [2, 0, 0, 7             | not a turn and a shift
      "edge": 12   | "edge": -12             | cannot be negative
      "edge": 12   | "edge": 12, "edge": 1   | Duplicate field 'edge' at line 1
      [0.5,        | [NaN,                   | Non-standard token 'NaN' at line 4
      [0.5,        | [1e999,                 | too large
      """,
      quoteCharacter = '`')
  void aSlipOfTheHandIsPointedOut(String right, String wrong, String cause) {
    assertThatThrownBy(() -> replayed(SESSION.replace(right, wrong).getBytes(UTF_8)))
        .hasMessageContaining(cause);
  }

  private static Graph replayed(byte[] content) {
    var file = new StoredFile("a.json", blobs.put(content, Blobs.Keep.CACHED), content.length);
    Graphs graphs = Graphs.NONE;
    for (GraphEvent event : SessionFiles.read("a", file, blobs)) {
      graphs = graphs.apply((GraphEvent) Json.read(Json.bytes(event), Event.class));
    }
    return graphs.require("a");
  }
}
