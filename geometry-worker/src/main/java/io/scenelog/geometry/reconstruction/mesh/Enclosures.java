package io.scenelog.geometry.reconstruction.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Which shells of a closed mesh are cavities of which. */
public final class Enclosures {
  private Enclosures() {}

  /** The shells of each solid: the outer one, and then its cavities. */
  public static List<List<Integer>> of(CleanMesh mesh) {
    int[] corners = IntStream.range(0, 3 * mesh.triangleCount()).map(mesh::from).toArray();
    Buckets shells =
        Buckets.of(IntStream.range(0, mesh.triangleCount()).map(mesh::shell).toArray());
    List<Hull> hulls =
        IntStream.range(0, shells.count())
            .mapToObj(shell -> new Hull(mesh.positions(), corners, shells.members(shell)))
            .toList();
    double[] volumes = hulls.stream().mapToDouble(Hull::volume).toArray();
    Map<Integer, List<Integer>> solids = new TreeMap<>();
    IntStream.range(0, volumes.length)
        .filter(shell -> volumes[shell] >= 0)
        .forEach(shell -> solids.put(shell, new ArrayList<>(List.of(shell))));
    for (int shell = 0; shell < volumes.length; shell++) {
      if (volumes[shell] < 0) {
        Hull cavity = hulls.get(shell);
        int outer =
            solids.keySet().stream()
                .filter(candidate -> hulls.get(candidate).contains(cavity))
                .min(Comparator.comparingDouble(candidate -> volumes[candidate]))
                .orElse(shell);
        solids.computeIfAbsent(outer, _ -> new ArrayList<>()).add(shell);
      }
    }
    return List.copyOf(solids.values());
  }
}
