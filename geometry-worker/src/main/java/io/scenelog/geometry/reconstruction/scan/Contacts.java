package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.space.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** Which candidates border on which, once each vertex has an owner. */
final class Contacts {
  /** Surfaces that meet within this cosine run smoothly into each other. */
  private static final double SMOOTH = Math.cos(Math.toRadians(25));

  /**
   * A border, as one of its sides sees it.
   *
   * @param length in edges of the mesh that cross it
   * @param smooth at how many of those the two surfaces face the same way
   */
  record Contact(int other, int length, int smooth) {
    boolean mostlySmooth() {
      return 2 * smooth > length;
    }

    private Contact plus(Contact more) {
      return new Contact(other, length + more.length, smooth + more.smooth);
    }
  }

  private Contacts() {}

  /** The borders of some vertices on a surface, the longest first. */
  static List<Contact> of(
      Cloud cloud, Contest contest, Sheet sheet, int[] owned, IntPredicate own) {
    Map<Integer, Contact> contacts = new TreeMap<>();
    for (int vertex : owned) {
      int owner = contest.owner(vertex);
      for (int way = cloud.first(vertex); way < cloud.end(vertex); way++) {
        int beyond = cloud.neighbour(way);
        int other = contest.owner(beyond);
        if (other != owner && other != Contest.NOBODY && !own.test(beyond)) {
          Vec3 at = cloud.point(beyond);
          boolean smooth =
              sheet.normal(at).dot(contest.candidates().get(other).sheet().normal(at)) > SMOOTH;
          contacts.merge(other, new Contact(other, 1, smooth ? 1 : 0), Contact::plus);
        }
      }
    }
    return contacts.values().stream()
        .sorted(Comparator.comparingInt(contact -> -contact.length()))
        .toList();
  }
}
