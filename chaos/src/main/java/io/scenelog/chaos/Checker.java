package io.scenelog.chaos;

import io.scenelog.chaos.agent.Agent;
import io.scenelog.chaos.agent.Observation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Checks one scene from its clients' own records. Every answer gives a version, so the only order
 * that could explain them is known, and linearisability is that order agreeing with the clock and
 * the values.
 */
final class Checker {
  private final List<String> wrongs = new ArrayList<>();
  private final NavigableMap<Long, Observation> edits = new TreeMap<>();
  private final List<Observation> all;

  private Checker(List<Observation> all) {
    this.all = all;
  }

  /**
   * What is wrong, if anything.
   *
   * @param all ends with a read after all else was answered
   * @param recorded the call that made each version after the first, by the server's history
   */
  static List<String> check(List<Observation> all, Map<Long, String> recorded) {
    var checker = new Checker(all);
    checker.eachWriteIsThereOnce(recorded);
    checker.versionsFollowTheClock();
    checker.valuesFollowTheVersions();
    return checker.wrongs;
  }

  private void eachWriteIsThereOnce(Map<Long, String> recorded) {
    for (Observation edit : all.stream().filter(Observation::edited).toList()) {
      expect(edits.put(edit.version(), edit) == null, "two writes were given one version", edit);
      expect(
          Objects.equals(recorded.get(edit.version()), edit.callId()),
          "an answered write is not in the history at its version",
          edit);
    }
    Observation last = all.getLast();
    expect(edits.isEmpty() || edits.lastKey() <= last.version(), "an answered write is lost", last);
    expect(
        edits.size() >= last.version() - 1 && recorded.size() == last.version() - 1,
        "a version is there that no client was told of, so a write happened twice",
        last);
  }

  /** Whatever was answered before a request was sent comes before that request. */
  private void versionsFollowTheClock() {
    List<Observation> byAnswer =
        all.stream().sorted(Comparator.comparingLong(Observation::answered)).toList();
    int next = 0;
    long known = 0;
    for (Observation request :
        all.stream().sorted(Comparator.comparingLong(Observation::sent)).toList()) {
      for (; next < byAnswer.size() && byAnswer.get(next).answered() < request.sent(); next++) {
        known = Math.max(known, byAnswer.get(next).version());
      }
      expect(
          request.version() >= known + (request.edited() ? 1 : 0),
          "version " + known + " was answered before this was sent",
          request);
    }
  }

  private void valuesFollowTheVersions() {
    var register = new TreeMap<Long, String>(Map.of(0L, Agent.FIRST_VALUE));
    edits.values().stream()
        .filter(edit -> edit.kind() == Observation.Kind.WROTE)
        .forEach(edit -> register.put(edit.version(), String.valueOf(edit.value())));
    for (Observation seen : all) {
      if (seen.kind() == Observation.Kind.READ) {
        expect(
            Objects.requireNonNull(register.floorEntry(seen.version()))
                .getValue()
                .equals(seen.value()),
            "a read gave a value that its version did not have",
            seen);
      } else if (seen.expected() != null) {
        expect(
            seen.edited()
                ? seen.version() == seen.expected() + 1
                : seen.version() != seen.expected(),
            "a guard did not hold",
            seen);
      }
    }
  }

  private void expect(boolean holds, String otherwise, Observation where) {
    if (!holds) {
      wrongs.add(otherwise + ": " + where);
    }
  }
}
