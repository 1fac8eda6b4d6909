package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.mesh.Marks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which patch each facet is in. One that is in none is free, and so far just a small plane. */
final class Partition {
  final Facets facets;
  private final @Nullable Patch[] owners;

  Partition(Facets facets) {
    this.facets = facets;
    this.owners = new Patch[facets.count()];
  }

  boolean free(int facet) {
    return owners[facet] == null;
  }

  @Nullable Patch owner(int facet) {
    return owners[facet];
  }

  /** Gives a patch its facets. Any patch that had one of them must be wholly within it. */
  void claim(Patch patch) {
    for (int facet : patch.facets) {
      owners[facet] = patch;
    }
  }

  void release(Patch patch) {
    for (int facet : patch.facets) {
      owners[facet] = null;
    }
  }

  /** Whether a patch has been neither released nor replaced. */
  @SuppressWarnings("ReferenceEquality")
  boolean holds(Patch patch) {
    return owners[patch.facets[0]] == patch;
  }

  int[] freeFacets() {
    return IntStream.range(0, owners.length).filter(this::free).toArray();
  }

  /** The patches, those with the most facets first. */
  List<Patch> patches() {
    List<Patch> patches = new ArrayList<>();
    for (int facet = 0; facet < owners.length; facet++) {
      Patch owner = owners[facet];
      if (owner != null && owner.facets[0] == facet) {
        patches.add(owner);
      }
    }
    patches.sort(Comparator.comparingInt(patch -> -patch.facets.length));
    return patches;
  }

  /** The other patches that some facets border, or only those that they run into smoothly. */
  Set<Patch> neighbours(int[] own, boolean smoothly) {
    Set<Patch> found = new LinkedHashSet<>();
    for (int facet : own) {
      for (int neighbour : facets.neighbours[facet]) {
        Patch owner = owners[neighbour];
        if (owner != null
            && !owner.equals(owners[facet])
            && (!smoothly || facets.smooth(facet, neighbour))) {
          found.add(owner);
        }
      }
    }
    return found;
  }

  /** Whether a facet is free or the first of its patch, so that each piece is counted once. */
  boolean first(int facet) {
    Patch owner = owners[facet];
    return owner == null || owner.facets[0] == facet;
  }

  /** Some facets, and all the free ones that they reach through those that are admitted. */
  int[] spread(int[] from, Marks met, IntPredicate admits) {
    met.clear();
    Ints reached = new Ints();
    for (int facet : from) {
      met.add(facet);
      reached.add(facet);
    }
    for (int index = 0; index < reached.size(); index++) {
      for (int facet : facets.neighbours[reached.get(index)]) {
        if (free(facet) && met.add(facet) && admits.test(facet)) {
          reached.add(facet);
        }
      }
    }
    return reached.toArray();
  }
}
