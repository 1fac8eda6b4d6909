package io.scenelog.geometry.reconstruction.segment;

import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import java.util.List;

/** A mesh in regions. Every triangle is in one region, and every region is edge-connected. */
public final class Segmentation {
  private final CleanMesh mesh;
  private final int[] regionOf;
  private final List<Region> regions;
  private final Noise noise;
  private final Buckets triangles;

  /** Takes over the array, which gives each triangle's index into the regions. */
  public Segmentation(CleanMesh mesh, int[] regionOf, List<Region> regions, Noise noise) {
    this.mesh = mesh;
    this.regionOf = regionOf;
    this.regions = List.copyOf(regions);
    this.noise = noise;
    this.triangles = Buckets.of(regionOf, regions.size());
  }

  public CleanMesh mesh() {
    return mesh;
  }

  public List<Region> regions() {
    return regions;
  }

  public Noise noise() {
    return noise;
  }

  public int regionOf(int triangle) {
    return regionOf[triangle];
  }

  /** The region of every triangle, as a copy. */
  public int[] labels() {
    return regionOf.clone();
  }

  /** The triangles of a region, in ascending order. */
  public int[] triangles(int region) {
    return triangles.members(region);
  }

  /** The same regions with other fits. */
  public Segmentation with(List<Region> fits) {
    return new Segmentation(mesh, regionOf, fits, noise);
  }
}
