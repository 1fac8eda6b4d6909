package io.scenelog.action.ask;

import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.Params;
import io.scenelog.contracts.view.Callout;
import io.scenelog.contracts.view.Viewpoint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One clause of a request, before its pronouns are settled. */
record Command(
    Action action,
    Nuance nuance,
    List<Referent> targets,
    List<Referent> except,
    @Nullable String value,
    Params params) {
  /** A meaning that depends on the view as it is. */
  enum Nuance {
    NONE,
    /** Do nothing: the targets are only spoken of. */
    MENTION,
    /** Show the targets first if they are hidden. */
    REVEAL,
    /** Take the targets out of the selection. */
    DROP,
    /** Keep the camera where it is. */
    STILL,
    /** Play from the start. */
    ANEW,
    /** Explode further than now. */
    MORE,
    LESS
  }

  static List<Command> allIn(List<Mark> marks) {
    var commands = new ArrayDeque<Command>();
    int end = marks.size();
    for (int start = end - 1; start >= -1; start--) {
      if (start < 0 || marks.get(start).key() == Mark.Key.NEXT) {
        Command command = of(marks.subList(start + 1, end));
        commands.push(
            command.isAimedAt(Referent.Kind.FOLLOWING)
                ? command.aimedAt(commands.element().targets, commands.element().except)
                : command);
        end = start;
      }
    }
    return List.copyOf(commands);
  }

  /** Whether that is its one target. */
  boolean isAimedAt(Referent.Kind kind) {
    return targets.size() == 1 && targets.getFirst().kind() == kind;
  }

  Command aimedAt(List<Referent> newTargets, List<Referent> newExcept) {
    return new Command(action, nuance, newTargets, newExcept, value, params);
  }

  private static Command of(List<Mark> marks) {
    var values = new EnumMap<Mark.Key, String>(Mark.Key.class);
    var targets = new ArrayList<Referent>();
    var except = new ArrayList<Referent>();
    for (Mark mark : marks) {
      List<Referent> side = values.containsKey(Mark.Key.EXCEPT) ? except : targets;
      switch (mark.key()) {
        case NAME -> side.add(new Referent(Referent.Kind.NAME, mark.value()));
        case REF -> side.add(Referent.of(Mark.constant(Referent.Kind.class, mark.value())));
        default -> values.put(mark.key(), mark.value());
      }
    }
    return new Command(
        Mark.constant(Action.class, Objects.requireNonNull(values.get(Mark.Key.DO))),
        Mark.constant(Nuance.class, values.getOrDefault(Mark.Key.HOW, "none")),
        targets,
        except,
        values.get(Mark.Key.VALUE),
        params(values));
  }

  private static Params params(Map<Mark.Key, String> values) {
    return new Params(
        constant(Viewpoint.class, values.get(Mark.Key.SIDE)),
        null,
        null,
        null,
        null,
        constant(Params.Direction.class, values.get(Mark.Key.WAY)),
        constant(Params.Magnitude.class, values.get(Mark.Key.SIZE)),
        number(values.get(Mark.Key.DEGREES)),
        constant(Callout.Severity.class, values.get(Mark.Key.SEVERITY)),
        number(values.get(Mark.Key.FACTOR)));
  }

  private static <E extends Enum<E>> @Nullable E constant(Class<E> type, @Nullable String name) {
    return name == null ? null : Mark.constant(type, name);
  }

  private static @Nullable Double number(@Nullable String digits) {
    return digits == null ? null : Double.valueOf(digits);
  }
}
