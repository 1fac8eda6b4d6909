package io.scenelog.action.grounding;

import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.GroupPath;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A part, a group or a sub-assembly, which counts as one however many bodies it has.
 *
 * @param handle a referent that means it alone
 * @param name as its author wrote it
 */
record Thing(String handle, String name, List<Body> bodies) {
  static Thing of(Body body) {
    return new Thing(body.id().value(), body.name(), List.of(body));
  }

  static Thing of(GroupPath path, Bodies bodies) {
    return new Thing("/" + path, path.names().getLast(), bodies.under(path).toList());
  }

  static Set<Body> bodiesOf(List<Thing> things) {
    var bodies = new TreeSet<Body>(Comparator.comparing(Body::key));
    things.forEach(thing -> bodies.addAll(thing.bodies()));
    return bodies;
  }
}
