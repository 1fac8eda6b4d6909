package io.scenelog.scene.listing;

import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.ListScenes;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.journal.Settled;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import io.scenelog.journal.index.Projection;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/** The scenes that have been written to. */
public final class SceneList implements Projection {
  private static final Key SCENES = Key.of("scenes");

  @Override
  public void project(Settled settled, Index index) {
    Call call = settled.call();
    if (settled.failure() == null
        && Catalog.find(call.tool()).filter(SceneList::writesToScene).isPresent()) {
      Manifest manifest = settled.after().manifest();
      index.put(
          SCENES.and(call.scene()),
          new ListScenes.Summary(
              call.scene(),
              manifest.version(),
              manifest.bodies().size(),
              Instant.ofEpochMilli(call.time()).toString()));
    }
  }

  /** Gives them all, for {@link ListScenes#pageOf}. */
  public static Decision<ListScenes.Result> decide() {
    return Decision.replyFrom(
        lookups -> {
          lookups.catchUp();
          return new ListScenes.Result(all(lookups.index()), null);
        });
  }

  public static List<ListScenes.Summary> all(Index index) {
    return index.all(SCENES, ListScenes.Summary.class).stream()
        .sorted(Comparator.comparing(ListScenes.Summary::scene))
        .toList();
  }

  /** Opening a page journals its viewer, which neither makes a scene nor updates one. */
  private static boolean writesToScene(ToolSpec spec) {
    boolean presence = spec.tool().owner() == Owner.ACTION && spec.tool().set() == Toolset.INTERNAL;
    return spec.writes() && !presence;
  }
}
