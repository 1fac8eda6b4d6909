package io.scenelog.contracts.selection;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;
import org.jspecify.annotations.Nullable;

/** Describes the elements of a shape that match. They come without selection ids. */
public record FindElements(
    Geometry geometry,
    ElementKind kind,
    @Nullable String selector,
    SelectTopology.Filter filter,
    int offset,
    @Nullable Integer limit)
    implements Job<SelectTopology.Result> {}
