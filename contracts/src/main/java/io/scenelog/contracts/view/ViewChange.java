package io.scenelog.contracts.view;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Rgba;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an operation did to a view. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface ViewChange {
  record Hidden(List<BodyKey> bodies) implements ViewChange {}

  record Shown(List<BodyKey> bodies) implements ViewChange {}

  record Ghosted(List<BodyKey> bodies) implements ViewChange {}

  /** Of the bodies up to {@code newest}, only these are left. */
  record Isolated(List<BodyKey> bodies, BodyKey newest) implements ViewChange {}

  /** The last isolate is taken back. */
  record Restored() implements ViewChange {}

  record Selected(List<BodyKey> bodies, boolean added) implements ViewChange {}

  record Painted(List<BodyKey> bodies, Rgba color) implements ViewChange {}

  /** These bodies have their own colours again, or all of them if none is named. */
  record Unpainted(List<BodyKey> bodies) implements ViewChange {}

  /** Without a camera, the default one is back. */
  record CameraMoved(@Nullable Camera camera, boolean orbiting) implements ViewChange {}

  /** It replaces any callout on just the same bodies. */
  record CalledOut(Callout callout) implements ViewChange {}

  /** These bodies have no callout any more, or all of them if none is named. */
  record CalloutsCleared(List<BodyKey> bodies) implements ViewChange {}

  record Played(Playback playback) implements ViewChange {}

  record Exploded(double factor) implements ViewChange {}

  /** The view is as it began. */
  record Reset() implements ViewChange {}
}
