package io.scenelog.contracts.inspection;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;

/** Measures how far two surfaces lie from each other. */
public record CompareSurfaces(Geometry from, Geometry to) implements Job<MeasureDeviation.Result> {}
