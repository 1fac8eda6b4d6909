package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.space.Vec3;

/** A point that pulls on a surface so many times as hard as any other, to hold it there. */
public record Anchor(Vec3 at, double weight) {}
