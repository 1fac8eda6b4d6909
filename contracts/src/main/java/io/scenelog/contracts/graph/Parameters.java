package io.scenelog.contracts.graph;

import io.scenelog.contracts.space.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A fitted surface, in the scene's coordinates. What its type does not have is left out.
 *
 * @param origin a point of a plane, or of a cylinder's axis
 * @param halfAngle of a cone, in degrees
 * @param concave whether it is the wall of a hole or a hollow
 */
public record Parameters(
    @Nullable Vec3 origin,
    @Nullable Vec3 normal,
    @Nullable Vec3 center,
    @Nullable Vec3 apex,
    @Nullable Vec3 axis,
    @Nullable Double radius,
    @Nullable Double halfAngle,
    @Nullable Double majorRadius,
    @Nullable Double minorRadius,
    @Nullable Boolean concave) {}
