package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * Figures seen through one lens.
 *
 * @param section a plane; what lies on the side of its direction is taken away
 * @param probes points of the scene for which the caller wants to know whether they show
 */
public record Panel(List<Figure> figures, Lens lens, Optional<Datum> section, List<Vec3> probes) {}
