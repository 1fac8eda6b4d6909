package io.scenelog.chaos;

import io.scenelog.chaos.agent.Agent;
import io.scenelog.chaos.agent.Observation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Checks one scene from its clients' own records. Every answer gives a version, so the only order
 * that could explain them is known, and linearisability is that order agreeing with the clock and
 * the values.
 */
final class Checker {
  private final List<String> wrongs = new ArrayList<>();
  private final NavigableMap<Long, Observation> edits = new TreeMap<>();
  private final List<Observation> all;

  /** A write in the server's history, and whether it made that version or ran an action. */
  record Recorded(String callId, long version, boolean edited, boolean acted) {}

  private Checker(List<Observation> all) {
    this.all = all;
  }

  /**
   * What is wrong, if anything.
   *
   * @param all ends with a read after all else was answered
   * @param history the scene's writes, as the server lists them
   */
  static List<String> check(List<Observation> all, List<Recorded> history) {
    Map<Boolean, List<Observation>> byActing =
        all.stream()
            .collect(Collectors.partitioningBy(seen -> seen.kind() == Observation.Kind.ACTED));
    var checker = new Checker(byActing.getOrDefault(false, List.of()));
    checker.eachActionIsThereOnce(byActing.getOrDefault(true, List.of()), history);
    checker.eachCallEndedOnce(history);
    checker.eachWriteIsThereOnce(history);
    checker.versionsFollowTheClock();
    checker.valuesFollowTheVersions();
    return checker.wrongs;
  }

  /** An event names its version, so one that is applied again at once shows in no other way. */
  private void eachCallEndedOnce(List<Recorded> history) {
    var ended = new HashSet<String>();
    for (Recorded call : history) {
      expect(ended.add(call.callId()), "a call has two outcomes, so a write happened twice", call);
    }
  }

  private void eachActionIsThereOnce(List<Observation> actions, List<Recorded> history) {
    var untold = new HashMap<String, Recorded>();
    history.stream().filter(Recorded::acted).forEach(call -> untold.put(call.callId(), call));
    for (Observation action : actions) {
      expect(untold.remove(action.callId()) != null, "an answered action is lost", action);
    }
    untold
        .values()
        .forEach(call -> expect(false, "no client was told of an action, so it ran twice", call));
  }

  private void eachWriteIsThereOnce(List<Recorded> history) {
    var recorded = new HashMap<Long, String>();
    for (Recorded call : history) {
      // The first version set the scene up, before any client began to keep records.
      if (call.edited() && call.version() > 1) {
        expect(
            recorded.put(call.version(), call.callId()) == null, "a version was made twice", call);
      }
    }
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

  private void expect(boolean holds, String otherwise, Record where) {
    if (!holds) {
      wrongs.add(otherwise + ": " + where);
    }
  }
}
