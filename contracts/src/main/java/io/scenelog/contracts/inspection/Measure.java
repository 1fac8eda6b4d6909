package io.scenelog.contracts.inspection;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures geometries together. Each distinct shape is integrated once.
 *
 * @param density in g/cm³
 */
public record Measure(List<Geometry> geometries, @Nullable Double density)
    implements Job<Metrics> {}
