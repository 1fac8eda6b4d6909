package io.scenelog.journal.replica;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Entry;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;
import io.scenelog.journal.Settled;
import io.scenelog.journal.blob.FolderBlobs;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Service;
import io.scenelog.journal.decide.Services;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.kafka.Connection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplicaTest {
  private static final SceneName SCENE = new SceneName("s");

  @TempDir Path folder;
  private Index index;
  private Codec codec;
  private Replica replica;
  private final List<byte[]> journal = new ArrayList<>();
  private final List<Settled> settled = new ArrayList<>();

  private static final class Manifests implements Service<Manifest> {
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
      throw new UnsupportedOperationException();
    }
  }

  @BeforeEach
  void open() {
    index = Index.open(folder.resolve("index"), "journal");
    codec = new Codec(new FolderBlobs(folder));
    replica = new Replica(index, new Services(List.of(new Manifests())), codec, List.of());
    replica.listen((call, _) -> settled.add(call));
    for (long offset = replica.position(0); offset < journal.size(); offset++) {
      replica.fold(0, offset, SCENE, journal.get((int) offset));
    }
  }

  @AfterEach
  void close() {
    index.close();
  }

  @Test
  void theFirstOutcomeWinsAndItsRivalsChainIsDropped() {
    Call first = append(call());
    Call second = append(call());
    Outcome ours = append(outcome(first, Head.START, 0, "ours"));
    Outcome rival = append(outcome(first, Head.START, 0, "rival"));
    append(outcome(second, Head.START.then(hash(rival)), 0, "after the rival"));
    assertThat(description()).isEqualTo("ours");
    assertThat(replica.openCalls()).extracting(OpenCall::call).containsExactly(second);

    append(outcome(second, Head.START.then(hash(ours)), 1, "decided again"));
    assertThat(description()).isEqualTo("decided again");
    assertThat(settled).hasSize(2);
  }

  @Test
  void aCallDeliveredTwiceIsDecidedOnce() {
    Call call = append(call());
    append(outcome(call, Head.START, 0, "once"));
    append(call);
    assertThat(replica.openCalls()).isEmpty();
  }

  @Test
  void anOutcomeWhoseParentsSendFailedIsNoDamage() {
    Call lost = append(call());
    Call next = append(call());
    append(
        outcome(
            next, Head.START.then(hash(outcome(lost, Head.START, 0, "never sent"))), 0, "orphan"));
    assertThat(damage()).isNull();
    assertThat(replica.openCalls()).hasSize(2);
  }

  @Test
  void aMissingOutcomeStopsTheScene() {
    Call first = append(call());
    Call second = append(call());
    append(
        outcome(second, Head.START.then(hash(outcome(first, Head.START, 0, "lost"))), 1, "later"));
    assertThat(damage().detail()).contains("damaged", second.id().value());
    assertThat(replica.openCalls()).isEmpty();
  }

  @Test
  void anAlteredOutcomeStopsTheScene() {
    Call first = append(call());
    append(outcome(first, Head.START, 0, "forged"));
    append(
        outcome(
            append(call()),
            Head.START.then(hash(outcome(first, Head.START, 0, "true"))),
            1,
            "later"));
    assertThat(damage()).isNotNull();
  }

  @Test
  void aLaterReleasesRecordIsWaitedAtAndIsNoDamage() {
    byte[] record = "{\"format\":2,\"entry\":{\"type\":\"Novelty\"}}".getBytes(UTF_8);
    assertThatThrownBy(() -> replica.fold(0, 0, SCENE, record)).hasMessageContaining("Upgrade");
    assertThat(replica.position(0)).isZero();
    assertThat(damage()).isNull();
  }

  @Test
  void aLargeRecordGoesThroughABlob() {
    String large = "x".repeat(Connection.RECORD_BYTES);
    append(outcome(append(call()), Head.START, 0, large));
    assertThat(journal.getLast()).hasSizeLessThan(200);
    assertThat(description()).isEqualTo(large);
  }

  @Test
  void aRestartGoesOnFromTheCheckpointWithItsOpenCalls() {
    Outcome first = append(outcome(append(call()), Head.START, 0, "saved"));
    Call open = append(call());
    replica.checkpoint();
    Call unsaved = append(call());
    append(outcome(unsaved, Head.START.then(hash(first)), 1, "after the checkpoint"));
    close();
    settled.clear();
    open();
    assertThat(description()).isEqualTo("after the checkpoint");
    assertThat(settled)
        .extracting(Settled::call, Settled::number)
        .containsExactly(tuple(unsaved, 2L));
    assertThat(replica.openCalls()).extracting(OpenCall::call).containsExactly(open);
  }

  private <T extends Entry> T append(T entry) {
    journal.add(codec.encode(entry));
    replica.fold(0, journal.size() - 1, SCENE, journal.getLast());
    return entry;
  }

  private static Call call() {
    return new Call(
        CallId.next(),
        SCENE,
        "ana",
        "clear_scene",
        JsonNodeFactory.instance.objectNode(),
        null,
        null,
        0,
        1,
        "");
  }

  private Outcome outcome(Call call, Head after, long confirmed, String description) {
    var link =
        new Outcome.Link(Owner.SCENE, hash(call), after.hash(), after.length() + 1, confirmed);
    return new Outcome(
        call.id(),
        link,
        null,
        List.of(new ManifestEvent.SceneDescribed(description)),
        0,
        null,
        null,
        null);
  }

  private String hash(Entry entry) {
    return Sha256.hex(codec.encode(entry));
  }

  private String description() {
    return replica.log(SCENE).scene().manifest().description();
  }

  private Failure damage() {
    return replica.log(SCENE).progress().damage();
  }
}
