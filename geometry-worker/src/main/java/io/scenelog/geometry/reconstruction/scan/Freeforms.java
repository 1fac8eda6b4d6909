package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.mesh.DisjointSets;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tells the candidates that merely pave a freeform stretch from true faces. They come in numbers,
 * run smoothly into each other, and are either bent away from their vertices or crowded like
 * cobbles.
 */
final class Freeforms {
  /** In variances: the median misfit of a true face, which is noise alone, is far below this. */
  private static final double BENT = 0.25;

  /** A blend runs into at most four faces, and a cobble into about six. */
  private static final int CROWD = 5;

  /** Of the whole border: a shorter stretch is just a corner. */
  private static final double LEAST_STRETCH = 0.05;

  /** The share of a candidate's border that must run smoothly into suspects, or into a pavement. */
  private static final double PAVED_SHARE = 0.35;

  private static final int LEAST_PAVEMENT = 5;

  /**
   * Of all the vertices: a candidate that fits more of them is no accident, unless it is suspect.
   */
  private static final double SMALL = 0.02;

  /** Of all the vertices: with more of them paved, a small face must stand out to be believed. */
  private static final double ORGANIC = 0.5;

  /** It does so with this many vertices, and no more than this share of its border smooth. */
  private static final int STRIKING_SIZE = 100;

  private static final double STRIKING_SMOOTH_SHARE = 0.1;

  private final Map<Integer, Holding> holdings;
  private final Set<Integer> suspects = new HashSet<>();
  private final int small;

  private Freeforms(Map<Integer, Holding> holdings, int vertexCount) {
    this.holdings = holdings;
    this.small = (int) (SMALL * vertexCount);
  }

  /** The numbers of the candidates that are no faces. */
  static Set<Integer> among(Map<Integer, Holding> holdings, Contest contest, int vertexCount) {
    Freeforms freeforms = new Freeforms(holdings, vertexCount);
    holdings.values().stream()
        .filter(holding -> crowded(holding) || bent(holding, contest))
        .forEach(holding -> freeforms.suspects.add(holding.candidate()));
    Set<Integer> paved = freeforms.widened(freeforms.pavements(contest.candidates().size()));
    int pavedVertices =
        holdings.values().stream()
            .filter(holding -> paved.contains(holding.candidate()))
            .mapToInt(holding -> holding.owned().length)
            .sum();
    if (pavedVertices > ORGANIC * vertexCount) {
      holdings.values().stream()
          .filter(freeforms::accidental)
          .forEach(holding -> paved.add(holding.candidate()));
    }
    return paved;
  }

  /** The suspects that lie together in numbers. */
  private Set<Integer> pavements(int candidates) {
    List<Holding> cobbles =
        holdings.values().stream()
            .filter(
                holding ->
                    suspects.contains(holding.candidate())
                        && smoothShare(holding, suspects) > PAVED_SHARE)
            .toList();
    Set<Integer> paved =
        cobbles.stream().map(Holding::candidate).collect(Collectors.toCollection(HashSet::new));
    DisjointSets together = new DisjointSets(candidates);
    for (Holding cobble : cobbles) {
      cobble.contacts().stream()
          .filter(contact -> contact.mostlySmooth() && paved.contains(contact.other()))
          .forEach(contact -> together.join(cobble.candidate(), contact.other()));
    }
    int[] sizes = new int[candidates];
    paved.forEach(cobble -> sizes[together.find(cobble)]++);
    paved.removeIf(cobble -> sizes[together.find(cobble)] < LEAST_PAVEMENT);
    return paved;
  }

  /** Adds the cobbles at a pavement's edge, which have too few neighbours to be suspect. */
  private Set<Integer> widened(Set<Integer> paved) {
    Queue<Holding> waiting = new ArrayDeque<>(holdings.values());
    while (!waiting.isEmpty()) {
      Holding holding = waiting.remove();
      boolean doubtful = holding.owned().length < small || suspects.contains(holding.candidate());
      if (doubtful && smoothShare(holding, paved) > PAVED_SHARE && paved.add(holding.candidate())) {
        holding
            .contacts()
            .forEach(contact -> waiting.add(Objects.requireNonNull(holdings.get(contact.other()))));
      }
    }
    return paved;
  }

  private boolean accidental(Holding holding) {
    int size = holding.owned().length;
    return size < small
        && (size < STRIKING_SIZE
            || smoothShare(holding, holdings.keySet()) > STRIKING_SMOOTH_SHARE);
  }

  private static boolean crowded(Holding holding) {
    double least = LEAST_STRETCH * border(holding);
    return holding.contacts().stream()
            .filter(contact -> contact.smooth() >= least && contact.mostlySmooth())
            .count()
        >= CROWD;
  }

  private static boolean bent(Holding holding, Contest contest) {
    Candidate candidate = contest.candidates().get(holding.candidate());
    int above = 0;
    for (int at = 0; at < candidate.vertices().length; at++) {
      above +=
          candidate.misfits()[at] > BENT
                  && contest.owner(candidate.vertices()[at]) == holding.candidate()
              ? 1
              : 0;
    }
    return 2 * above > holding.owned().length;
  }

  private static int border(Holding holding) {
    return Math.max(1, holding.contacts().stream().mapToInt(Contacts.Contact::length).sum());
  }

  private static double smoothShare(Holding holding, Set<Integer> others) {
    return holding.contacts().stream()
            .filter(contact -> others.contains(contact.other()))
            .mapToDouble(Contacts.Contact::smooth)
            .sum()
        / border(holding);
  }
}
