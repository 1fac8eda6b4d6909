package io.scenelog.action.grounding;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import io.scenelog.action.grounding.Reading.Found;
import io.scenelog.action.grounding.Reading.Missed;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads a referent that may be a list or a carve-out. A name may itself hold "and", "except" or a
 * comma, so the longest names are tried before any split.
 */
record Lists(Phrases phrases) {
  private static final Pattern JOINT =
      Pattern.compile(
          "(?i)[,;](?:\\s{0,3}(?:and|plus)\\s)?|\\s(?:and|plus|as well as|along with|together with|[&+])\\s");
  private static final Pattern CARVE =
      Pattern.compile(
          "(?i),?\\s(?:except(?:ing)?(?: for)?|but(?: not| for)?|(?:apart|aside) from|other than|besides|excluding|without|minus|save(?: for)?|with the exception of)\\s");

  /** Joints inside one name, and words for "except" in one referent. */
  private static final int MOST_INSIDE = 6;

  /** One reading for each phrase in it. If any is missed, the others must not be used. */
  List<Reading> read(String text) {
    Optional<Reading> whole = phrases.read(text);
    if (whole.isPresent()) {
      return List.of(whole.get());
    }
    if (text.length() > Limits.DESCRIPTION_CHARACTERS
        || JOINT.matcher(text).results().count() > Limits.PAGE) {
      throw new Refusal(
          TOO_LARGE,
          "One referent lists at most %d names in %,d characters. Give each as an entry of its own.",
          Limits.PAGE,
          Limits.DESCRIPTION_CHARACTERS);
    }
    List<Reading> best = list(text);
    boolean carved = false;
    for (MatchResult carve : CARVE.matcher(text).results().limit(MOST_INSIDE).toList()) {
      if (misses(best).isEmpty()) {
        break;
      }
      List<Reading> reading =
          carve(text, list(text.substring(0, carve.start())), list(text.substring(carve.end())));
      best = !carved || misses(reading).size() < misses(best).size() ? reading : best;
      carved = true;
    }
    return best;
  }

  /** The first readings less the second, or all that is missed in either. */
  static List<Reading> carve(String text, List<Reading> kept, List<Reading> taken) {
    var missed = new ArrayList<Reading>(misses(kept));
    missed.addAll(misses(taken));
    return missed.isEmpty() ? List.of(without(text, bodies(kept), bodies(taken))) : missed;
  }

  static Reading without(String text, Collection<Body> kept, Collection<Body> taken) {
    Set<BodyKey> keys = taken.stream().map(Body::key).collect(Collectors.toSet());
    List<Body> left = kept.stream().filter(body -> !keys.contains(body.key())).toList();
    return left.isEmpty() ? new Missed(text, "leaves no part", List.of()) : new Found(left);
  }

  static List<Missed> misses(List<Reading> readings) {
    return readings.stream().filter(Missed.class::isInstance).map(Missed.class::cast).toList();
  }

  /** Each body once, in the scene's order. */
  static List<Body> bodies(List<Reading> readings) {
    var bodies = new TreeSet<Body>(Comparator.comparing(Body::key));
    for (Reading reading : readings) {
      if (reading instanceof Found found) {
        bodies.addAll(found.bodies());
      }
    }
    return List.copyOf(bodies);
  }

  /** The split with the fewest misses, worked out from the end backwards. */
  private List<Reading> list(String text) {
    List<MatchResult> joints = JOINT.matcher(text).results().toList();
    int pieces = joints.size() + 1;
    var first = new Reading[pieces];
    int[] next = new int[pieces];
    int[] misses = new int[pieces + 1];
    for (int from = pieces - 1; from >= 0; from--) {
      misses[from] = Integer.MAX_VALUE;
      for (int to = Math.min(pieces, from + MOST_INSIDE); to > from && misses[from] > 0; to--) {
        String phrase =
            text.substring(
                    from == 0 ? 0 : joints.get(from - 1).end(),
                    to == pieces ? text.length() : joints.get(to - 1).start())
                .strip();
        Optional<Reading> known = phrases.read(phrase);
        Reading reading = known.orElseGet(() -> Missed.unknown(phrase));
        int total = misses[to] + (reading instanceof Missed ? 1 : 0);
        if ((known.isPresent() || to == from + 1) && total < misses[from]) {
          first[from] = reading;
          next[from] = to;
          misses[from] = total;
        }
      }
    }
    var readings = new ArrayList<Reading>();
    for (int from = 0; from < pieces; from = next[from]) {
      readings.add(first[from]);
    }
    return readings;
  }
}
