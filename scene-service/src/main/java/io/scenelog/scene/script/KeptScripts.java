package io.scenelog.scene.script;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.Script;
import io.scenelog.contracts.script.GetScript;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.version.Versions;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads back a script that was run under an id. */
public final class KeptScripts {
  private KeptScripts() {}

  public static Decision<GetScript.Result> decide(Scene scene, GetScript call) {
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest -> {
          Script script = find(manifest, call.scriptId());
          List<BodyId> bodies = manifest.bodies().existing(script.bodies()).map(Body::id).toList();
          return Decision.replyFrom(
              lookups ->
                  new GetScript.Result(
                      script.id(),
                      new String(lookups.blobs().read(script.code()), StandardCharsets.UTF_8),
                      script.params(),
                      script.actor(),
                      bodies.stream().limit(Limits.PAGE).toList(),
                      bodies.size()));
        });
  }

  private static Script find(Manifest scene, @Nullable String id) {
    if (id != null) {
      return scene
          .item(Script.class, id)
          .orElseThrow(
              () -> Refusal.notFound("script", id, scene.itemsOf(Script.class).map(Script::id)));
    }
    List<Script> all = scene.itemsOf(Script.class).limit(Limits.PAGE).toList();
    if (all.isEmpty()) {
      throw new Refusal(
          ErrorCode.NOT_FOUND,
          "No script was run with a scriptId. get_history has the code of every run.");
    }
    Refusal.check(
        all.size() == 1, "Give a scriptId: one of %s.", all.stream().map(Script::id).toList());
    return all.getFirst();
  }
}
