package io.scenelog.contracts.view;

import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedSet;
import org.pcollections.TreePSet;

/**
 * Which bodies are hidden and which are ghosts. No body is both.
 *
 * @param hiddenThrough after an isolate, the newest body at that time. It and all older ones are
 *     hidden without being listed, and bodies made later are not.
 * @param exceptions the bodies that are the other way round than {@code hiddenThrough} says
 */
public record Visibility(
    @Nullable BodyKey hiddenThrough, PSortedSet<BodyKey> exceptions, PSortedSet<BodyKey> ghosted) {
  public static final Visibility ALL = new Visibility(null, TreePSet.empty(), TreePSet.empty());

  public boolean hides(BodyKey body) {
    return hiddenByIsolate(body) != exceptions.contains(body);
  }

  /** The hidden ones among the bodies made after one, in order. */
  public Stream<Body> hidden(Bodies bodies, BodyKey after) {
    return hiddenThrough == null
        ? bodies.existing(exceptions.tailSet(after, false))
        : bodies.after(after).filter(body -> hides(body.key()));
  }

  Visibility hiding(List<BodyKey> bodies, boolean hidden) {
    PSortedSet<BodyKey> changed = exceptions;
    for (BodyKey body : bodies) {
      changed = hiddenByIsolate(body) == hidden ? changed.minus(body) : changed.plus(body);
    }
    return new Visibility(hiddenThrough, changed, ghosted);
  }

  Visibility solid(List<BodyKey> bodies) {
    return new Visibility(hiddenThrough, exceptions, ghosted.minusAll(bodies));
  }

  Visibility ghosting(List<BodyKey> bodies) {
    return new Visibility(hiddenThrough, exceptions, ghosted.plusAll(bodies));
  }

  private boolean hiddenByIsolate(BodyKey body) {
    return hiddenThrough != null && body.compareTo(hiddenThrough) <= 0;
  }
}
