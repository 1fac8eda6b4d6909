package io.scenelog.gateway.live;

import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.contracts.view.Views;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.gateway.call.Caller;
import io.scenelog.gateway.publish.Link;
import io.scenelog.journal.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who looks at which scene through which view.
 *
 * @param link the published link that they came by; they then see that version and nobody else
 */
record Seat(SceneName scene, Caller caller, ViewName view, @Nullable Link link) {
  static Seat ofVisitor(Link link, String name) {
    var visitor = new Visitor(link.publication().id(), name);
    return new Seat(link.scene(), Caller.of(visitor, link.scene()), visitor.view(), link);
  }

  boolean visiting() {
    return link != null;
  }

  Manifest manifest(Scene scene) {
    return link == null ? scene.manifest() : link.manifest();
  }

  boolean withdrawn(Scene scene) {
    return link != null
        && !scene.state(Views.class).publications().containsKey(link.publication().id());
  }

  Update.Heading heading() {
    return new Update.Heading(
        link == null ? scene.value() : link.publication().title(),
        caller.actor(),
        link == null || link.publication().allowDownload(),
        List.of(FileFormat.values()));
  }
}
