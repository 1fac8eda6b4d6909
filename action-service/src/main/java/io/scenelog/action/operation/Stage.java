package io.scenelog.action.operation;

import io.scenelog.action.grounding.Grounding;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Layout;
import io.scenelog.contracts.view.View;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.contracts.view.Viewer;
import io.scenelog.contracts.view.Views;
import io.scenelog.journal.Scene;
import java.util.List;

/** One view of one scene, as a call finds it. */
public record Stage(Scene scene, Call call, ViewName name, Indexes indexes) {
  public Manifest manifest() {
    return scene.manifest();
  }

  public Views views() {
    return scene.state(Views.class);
  }

  public View view() {
    return views().view(name);
  }

  public List<Viewer> viewers() {
    return views().watching(name, call.time());
  }

  /** Grounds referents, with "them" meaning the view's selection. */
  public Grounding grounding() {
    return new Grounding(manifest(), indexes.lexicon(manifest()), () -> selected(view()));
  }

  List<Body> selected(View view) {
    return manifest().bodies().existing(view.selection()).toList();
  }

  /** Until an action moves it, it frames the whole scene. */
  public Camera camera(View view) {
    Camera moved = view.camera();
    return moved != null ? moved : layout().camera(manifest().bodies(), view);
  }

  Layout layout() {
    return indexes.layout(manifest());
  }
}
