package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.space.Vec3;

/**
 * Asks that a surface run along a direction at a point, as where it leaves a neighbour smoothly.
 *
 * @param lever the length that turns a slope into a distance, to weigh it against the points
 */
public record Tangent(Vec3 at, Vec3 direction, double lever) {}
