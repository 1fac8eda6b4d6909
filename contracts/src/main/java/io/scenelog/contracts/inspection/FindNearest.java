package io.scenelog.contracts.inspection;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.selection.Target;
import io.scenelog.contracts.space.Segment;

/** Finds the nearest points of two targets. They are one point if the targets touch. */
public record FindNearest(Target from, Target to) implements Job<Segment> {}
