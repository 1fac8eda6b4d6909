package io.scenelog.contracts.selection;

import io.scenelog.contracts.manifest.Geometry;
import org.jspecify.annotations.Nullable;

/** A body where it lies, or one element of it. */
public record Target(Geometry geometry, @Nullable Element element) {}
