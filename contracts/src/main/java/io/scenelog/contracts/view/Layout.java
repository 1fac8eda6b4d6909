package io.scenelog.contracts.view;

import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Where a scene's bodies lie as it explodes. Each sub-assembly moves away from the centre of its
 * parent, and its own parts spread half as far, so that it still reads as one thing. Making a
 * layout takes one pass over the bodies; after that a body's offset costs only its depth in the
 * tree.
 */
public final class Layout {
  private static final double INNER_SPREAD = 0.5;

  /** What the camera frames in an empty scene. */
  private static final Bounds EMPTY = new Bounds(new Vec3(-50, -50, -50), new Vec3(50, 50, 50));

  private final Node root = new Node();

  private static final class Node {
    final Map<String, Node> groups = new HashMap<>();
    Bounds bounds = EMPTY;
    int bodiesBelow;
    int ownBodies;

    void include(Bounds more) {
      bounds = bodiesBelow++ == 0 ? more : bounds.union(more);
    }

    boolean branches() {
      return groups.size() + ownBodies > 1;
    }
  }

  public Layout(Bodies bodies) {
    for (Body body : bodies.all()) {
      Node node = root;
      node.include(body.geometry().bounds());
      for (String name : body.group().names()) {
        node = node.groups.computeIfAbsent(name, _ -> new Node());
        node.include(body.geometry().bounds());
      }
      node.ownBodies++;
    }
  }

  /** How far one of its bodies moves. That is in proportion to the factor. */
  public Vec3 offset(Body body, double factor) {
    Vec3 offset = Vec3.ZERO;
    double spread = factor;
    Node node = root;
    for (String name : body.group().names()) {
      Node group = Objects.requireNonNull(node.groups.get(name));
      offset = offset.plus(group.bounds.center().minus(node.bounds.center()).times(spread));
      spread *= node.branches() ? INNER_SPREAD : 1;
      node = group;
    }
    return offset.plus(body.geometry().bounds().center().minus(node.bounds.center()).times(spread));
  }

  /** The box around some of its bodies, exploded. */
  public Bounds around(Collection<Body> bodies, double factor) {
    return bodies.stream()
        .map(body -> body.geometry().bounds().moved(offset(body, factor)))
        .reduce(Bounds::union)
        .orElse(EMPTY);
  }

  /** The box around all of its bodies, exploded. */
  public Bounds whole(Bodies bodies, double factor) {
    return factor == 0 ? root.bounds : around(bodies.all(), factor);
  }

  /** A view's camera. Until an action moves it, it frames the whole scene. */
  public Camera camera(Bodies bodies, View view) {
    Camera moved = view.camera();
    return moved != null
        ? moved
        : Camera.from(Viewpoint.THREE_QUARTER).framing(whole(bodies, view.explode()));
  }
}
