package io.scenelog.geometry.clearance;

import io.scenelog.contracts.space.Segment;
import java.util.OptionalDouble;

/**
 * How two bodies lie to each other.
 *
 * @param gap their nearest points, which are one point if they meet
 * @param overlap in mm³; none if they meet and either has no volume
 */
record Finding(Segment gap, OptionalDouble overlap, boolean approximate) {}
