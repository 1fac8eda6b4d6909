package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.shape.ShapeData;
import java.util.List;
import java.util.Map;

/**
 * A solid made from a mesh, and how it compares with that mesh.
 *
 * @param shape one solid, or several if the mesh has several outer shells
 * @param valid whether OCCT's check passes
 * @param faces how many lie on each type of surface, not counting the faceted ones
 * @param facetedFaces how many are just triangles of the mesh
 * @param volumeError the difference from the mesh's volume, as a share of that
 * @param unbuilt the regions that have a fitted surface, of which the solid has nothing
 */
public record RebuiltSolid(
    ShapeData shape,
    boolean valid,
    Map<SurfaceType, Integer> faces,
    int facetedFaces,
    Deviation deviation,
    double volumeError,
    List<Integer> unbuilt) {}
