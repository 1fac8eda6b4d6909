package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.surface.Picks;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What a candidate has won.
 *
 * @param sample some of its vertices, clear of rounded-off edges, to fit a surface to
 * @param rim the share of its vertices that are beside a sharp edge, or might be a neighbour's
 */
@SuppressWarnings("ArrayRecordComponent") // Flat arrays, which nobody changes or compares.
record Holding(
    int candidate,
    Sheet sheet,
    int[] owned,
    int[] sample,
    List<Contacts.Contact> contacts,
    double rim) {
  private static final int SAMPLE = 600;

  /** Another surface and other vertices among the same neighbours. */
  Holding with(Sheet newSheet, int[] newOwned, int[] newSample) {
    return new Holding(candidate, newSheet, newOwned, newSample, contacts, rim);
  }

  /** Vertices that are no candidate's as a whole. */
  static Holding ofGap(Sheet sheet, int[] vertices, List<Contacts.Contact> contacts) {
    return new Holding(Contest.NOBODY, sheet, vertices, Picks.of(vertices, SAMPLE), contacts, 0);
  }

  /** The holdings by their candidates' numbers, in order. */
  static Map<Integer, Holding> all(Cloud cloud, Contest contest) {
    Buckets owned = contest.holdings();
    Map<Integer, Holding> holdings = new TreeMap<>();
    IntStream.range(0, owned.count())
        .parallel()
        .filter(candidate -> owned.size(candidate) > 0)
        .mapToObj(candidate -> of(cloud, contest, candidate, owned.members(candidate)))
        .forEachOrdered(holding -> holdings.put(holding.candidate, holding));
    return holdings;
  }

  private static Holding of(Cloud cloud, Contest contest, int candidate, int[] owned) {
    Sheet sheet = contest.candidates().get(candidate).sheet();
    int[] some = Picks.of(owned, SAMPLE);
    int[] clear =
        Arrays.stream(some)
            .filter(vertex -> sheet.facing(cloud, vertex) > Regions.CLEAR_OF_EDGES)
            .toArray();
    return new Holding(
        candidate,
        sheet,
        owned,
        clear.length < Regions.LEAST_CLEAR ? some : clear,
        Contacts.of(cloud, contest, sheet, owned, vertex -> contest.owner(vertex) == candidate),
        1 - (double) Arrays.stream(clear).filter(contest::sure).count() / some.length);
  }
}
