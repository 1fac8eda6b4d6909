package io.scenelog.geometry.reconstruction.scan;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/**
 * Tells the candidates that merely pave a freeform stretch from true faces. They are bent away from
 * their vertices, and run smoothly into others of their kind.
 */
final class Freeforms {
  /** In variances: the median misfit of a true face, which is noise alone, is far below this. */
  private static final double BENT = 0.22;

  /** The share of a bent candidate's border that must run smoothly into other bent ones. */
  private static final double PAVED_SHARE = 0.35;

  /** The share of any small candidate's border that must run smoothly into freeform ones. */
  private static final double SURROUNDED_SHARE = 0.5;

  /** Of all the vertices: a candidate that fits more of them is no accident. */
  private static final double SMALL = 0.02;

  private Freeforms() {}

  /** The numbers of the candidates that are no faces. */
  static Set<Integer> among(Map<Integer, Holding> holdings, Contest contest, int vertexCount) {
    Set<Integer> bent = new HashSet<>(Set.of(Contest.NOBODY));
    holdings.values().stream().filter(holding -> bent(holding, contest)).forEach(holding -> bent.add(holding.candidate()));
    Set<Integer> freeform = new HashSet<>();
    Queue<Holding> waiting = new ArrayDeque<>(holdings.values());
    while (!waiting.isEmpty()) {
      Holding holding = waiting.remove();
      boolean paves =
          (bent.contains(holding.candidate()) && smoothShare(holding, bent) > PAVED_SHARE)
              || (holding.owned().length < SMALL * vertexCount && smoothShare(holding, freeform) > SURROUNDED_SHARE);
      if (paves && freeform.add(holding.candidate())) {
        holding.contacts().stream().map(contact -> holdings.get(contact.other())).filter(Objects::nonNull).forEach(waiting::add);
      }
    }
    return freeform;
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
