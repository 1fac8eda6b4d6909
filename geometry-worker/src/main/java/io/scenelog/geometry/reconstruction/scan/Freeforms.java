package io.scenelog.geometry.reconstruction.scan;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/**
 * Tells the candidates that merely pave a freeform stretch from true faces. They run smoothly into
 * others of their kind, and are either bent away from their vertices or crowded like cobbles.
 */
final class Freeforms {
  /** In variances: the median misfit of a true face, which is noise alone, is far below this. */
  private static final double BENT = 0.22;

  /** The share of a suspect's border that must run smoothly into other suspects. */
  private static final double PAVED_SHARE = 0.35;

  /** The share of any small candidate's border that must run smoothly into freeform ones. */
  private static final double SURROUNDED_SHARE = 0.4;

  /** Of all the vertices: a candidate that fits more of them is no accident. */
  private static final double SMALL = 0.02;

  /** A blend runs into at most four faces, and a cobble into about six. */
  private static final int CROWD = 5;

  /** In edges of the mesh: a shorter border is just a corner. */
  private static final int LEAST_BORDER = 4;

  private Freeforms() {}

  /** The numbers of the candidates that are no faces. */
  static Set<Integer> among(Map<Integer, Holding> holdings, Contest contest, int vertexCount) {
    Set<Integer> suspects = new HashSet<>(Set.of(Contest.NOBODY));
    holdings.values().stream().filter(holding -> bent(holding, contest) || crowded(holding)).forEach(holding -> suspects.add(holding.candidate()));
    Set<Integer> freeform = new HashSet<>();
    Queue<Holding> waiting = new ArrayDeque<>(holdings.values());
    while (!waiting.isEmpty()) {
      Holding holding = waiting.remove();
      boolean paves =
          (suspects.contains(holding.candidate()) && smoothShare(holding, suspects) > PAVED_SHARE)
              || (holding.owned().length < SMALL * vertexCount && smoothShare(holding, freeform) > SURROUNDED_SHARE);
      if (paves && freeform.add(holding.candidate())) {
        holding.contacts().stream().map(contact -> holdings.get(contact.other())).filter(Objects::nonNull).forEach(waiting::add);
      }
    }
    return freeform;
  }

  private static boolean crowded(Holding holding) {
    return holding.contacts().stream().filter(contact -> contact.other() != Contest.NOBODY && contact.smooth() >= LEAST_BORDER && contact.mostlySmooth()).count() >= CROWD;
  }

  private static boolean bent(Holding holding, Contest contest) {
    Candidate candidate = contest.candidates().get(holding.candidate());
    int above = 0;
    for (int at = 0; at < candidate.vertices().length; at++) {
      above += candidate.misfits()[at] > BENT && contest.owner(candidate.vertices()[at]) == holding.candidate() ? 1 : 0;
    }
    return 2 * above > holding.owned().length;
  }

  private static double smoothShare(Holding holding, Set<Integer> others) {
    double smooth = 0;
    double all = Double.MIN_NORMAL;
    for (Contacts.Contact contact : holding.contacts()) {
      smooth += others.contains(contact.other()) ? contact.smooth() : 0;
      all += contact.length();
    }
    return smooth / all;
  }
}
