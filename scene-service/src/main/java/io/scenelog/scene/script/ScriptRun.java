package io.scenelog.scene.script;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.SCRIPT_FAILED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.Page;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.manifest.Script;
import io.scenelog.contracts.script.ExecuteScript;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.journal.Scene;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Lookups;
import io.scenelog.scene.edit.Edit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a script. It adds or replaces the bodies that it names, and leaves all others. */
public final class ScriptRun {
  private static final double DEFAULT_SECONDS = 60;

  private final Scene start;
  private final Call call;
  private final ExecuteScript arguments;
  private final Optional<Script> lastRun;

  /**
   * What the worker made.
   *
   * @param code the source's blob, if the script is to be kept
   */
  private record Ran(RunScript.Result made, @Nullable BlobHash code) {}

  private ScriptRun(Scene start, Call call, ExecuteScript arguments) {
    this.start = start;
    this.call = call;
    this.arguments = arguments;
    lastRun = kept(start.manifest(), call, arguments);
  }

  public static Decision<ExecuteScript.Result> decide(
      Scene scene, Call call, ExecuteScript arguments) {
    var run = new ScriptRun(scene, call, arguments);
    if (arguments.code() == null && run.lastRun.isEmpty()) {
      throw Refusal.notFound(
          "script",
          String.valueOf(arguments.scriptId()),
          scene.manifest().itemsOf(Script.class).map(Script::id));
    }
    return Decision.query(run::execute, (now, ran) -> run.commit(now.manifest(), ran));
  }

  /**
   * The script kept under the call's id, which must be the caller's own unless it says otherwise.
   */
  private static Optional<Script> kept(Manifest scene, Call call, ExecuteScript arguments) {
    Optional<Script> kept =
        Optional.ofNullable(arguments.scriptId()).flatMap(id -> scene.item(Script.class, id));
    if (kept.isPresent()
        && !kept.get().actor().equals(call.actor())
        && !Boolean.TRUE.equals(arguments.overwrite())) {
      throw new Refusal(
          CONFLICT,
          "The script '%s' is %s's. Choose another scriptId, or pass overwrite: true.",
          kept.get().id(),
          kept.get().actor());
    }
    return kept;
  }

  private Ran execute(Lookups lookups) {
    String code =
        arguments.code() == null
            ? new String(lookups.blobs().read(lastRun.orElseThrow().code()), UTF_8)
            : arguments.code();
    RunScript.Result made =
        new Readings(start, lookups)
            .run(
                code,
                params(),
                Objects.requireNonNullElse(arguments.timeoutSeconds(), DEFAULT_SECONDS));
    return new Ran(
        made,
        arguments.scriptId() == null
            ? null
            : lookups.blobs().put(code.getBytes(UTF_8), Blobs.Keep.FOR_EVER));
  }

  private JsonNode params() {
    if (arguments.params() != null) {
      return arguments.params();
    }
    return arguments.code() == null
        ? lastRun.orElseThrow().params()
        : JsonNodeFactory.instance.objectNode();
  }

  private Decision<ExecuteScript.Result> commit(Manifest scene, Ran ran) {
    Readings.checkUnchanged(ran.made().read(), start.manifest(), scene);
    Optional<Script> latest = kept(scene, call, arguments);
    if (arguments.code() == null && !latest.map(Script::code).equals(lastRun.map(Script::code))) {
      throw new Refusal(
          CONFLICT,
          "The script '%s' was replaced while it ran. Run it again.",
          arguments.scriptId());
    }
    List<RunScript.Added> added = ran.made().added();
    List<Body> bodies =
        IntStream.range(0, added.size())
            .mapToObj(index -> body(scene, added.get(index), index))
            .toList();
    List<BodyKey> keys = bodies.stream().map(Body::key).toList();
    List<Body> removed =
        Stream.concat(
                ran.made().removed().stream().map(scene::require),
                leftOver(scene, latest, Set.copyOf(keys)))
            .distinct()
            .toList();
    Edit.checkRoom(
        scene,
        (int) bodies.stream().filter(body -> !scene.contains(body.id())).count() - removed.size());

    var edit = new Edit(scene).add(new ManifestEvent.ScriptRan());
    ran.made().derived().forEach(edit::add);
    removed.forEach(body -> edit.add(new ManifestEvent.BodyRemoved(body.key())));
    bodies.stream()
        .filter(body -> !scene.bodies().find(body.key()).equals(Optional.of(body)))
        .forEach(body -> edit.add(new ManifestEvent.BodyStored(body)));
    Stream.of(ran.made().description(), arguments.description())
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(text -> edit.add(new ManifestEvent.SceneDescribed(text)));
    if (arguments.scriptId() != null && ran.code() != null) {
      edit.add(
          new ManifestEvent.ItemStored(
              new Script(arguments.scriptId(), call.actor(), ran.code(), params(), keys)));
    }
    List<ExecuteScript.Built> built =
        added.stream()
            .limit(Limits.PAGE)
            .map(
                body ->
                    new ExecuteScript.Built(
                        body.id(), body.volume(), body.geometry().bounds(), body.valid()))
            .toList();
    return edit.reply(
        new ExecuteScript.Result(
            built,
            added.size(),
            Page.of(removed.stream().map(Body::id), Limits.PAGE_CHARACTERS / 2, BodyId::characters)
                .entries(),
            removed.size(),
            ran.made().output()));
  }

  /** What the last run made and this one does not, unless something else has rebuilt it since. */
  private Stream<Body> leftOver(Manifest scene, Optional<Script> latest, Set<BodyKey> made) {
    return latest.stream()
        .flatMap(script -> script.bodies().stream())
        .filter(key -> !made.contains(key))
        .flatMap(key -> scene.bodies().find(key).stream())
        .filter(body -> body.source().equals(source()));
  }

  /** A body that is replaced keeps its key, and whatever the script does not set. */
  private Body body(Manifest scene, RunScript.Added added, int index) {
    if (added.name() != null && added.name().isBlank()) {
      throw new Refusal(
          SCRIPT_FAILED,
          "scene.add gives '%s' an empty name. Give it some text, or leave name out.",
          added.id());
    }
    Body old =
        scene
            .bodies()
            .find(added.id())
            .orElseGet(
                () ->
                    new Body(
                        BodyKey.of(call.id(), index),
                        added.id(),
                        added.id().value(),
                        GroupPath.ROOT,
                        added.geometry(),
                        Appearance.DEFAULT,
                        source(),
                        0));
    Appearance look =
        old.geometry().shape().equals(added.geometry().shape())
            ? old.appearance()
            : old.appearance().withoutFaceColors();
    return new Body(
        old.key(),
        old.id(),
        Objects.requireNonNullElse(added.name(), old.name()),
        Objects.requireNonNullElse(added.group(), old.group()),
        added.geometry(),
        added.style().applyTo(look),
        source(),
        old.version());
  }

  private String source() {
    return arguments.scriptId() == null ? "script" : "script:" + arguments.scriptId();
  }
}
