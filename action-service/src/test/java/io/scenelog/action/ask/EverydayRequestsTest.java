package io.scenelog.action.ask;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.action.Resources;
import io.scenelog.action.Studio;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.AskScene;
import io.scenelog.contracts.action.Operation;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.journal.decide.Decision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Each line of {@code requests.txt} is a sentence and what it should come to. */
class EverydayRequestsTest {
  private static final Pattern PIECE = Pattern.compile("\"[^\"]*\"|[^\\s,]+");
  private static final Map<String, String> SHORT_NAMES =
      Map.of(
          "add",
          "select_more",
          "deselect",
          "clear_selection",
          "camera",
          "set_camera",
          "color",
          "set_color",
          "callout",
          "set_callout",
          "reset",
          "reset_scene");
  private static final Map<String, List<String>> SETS =
      Map.of(
          "bolts",
          List.of("b1", "b2"),
          "sensors",
          List.of("t1", "t2"),
          "them",
          List.of("hub", "arm"));

  @Test
  void everyRequestComesToWhatWasMeant() {
    Studio studio = machine();
    var wrong = new ArrayList<String>();
    for (String line : Resources.lines(getClass(), "requests.txt")) {
      String[] sides = line.split(" => ", 2);
      String outcome = outcome(studio, sides[0]);
      if (!meant(studio, sides[1]).contains(outcome)) {
        wrong.add(line + "   BUT " + outcome);
      }
    }
    assertThat(String.join("\n", wrong)).isEmpty();
  }

  private static Studio machine() {
    var studio =
        new Studio()
            .add(
                "lid=Lid",
                "cover=Cover",
                "boiler=Boiler",
                "hub=Rear Hub",
                "gripper=Gripper",
                "t1=TC-100",
                "t2=PX-7",
                "b1=bolt",
                "b2=bolt",
                "plate=Top plate",
                "arm=Left arm",
                "button=Red button",
                "kit=Nut and washer kit")
            .group("sensors", "t1", "t2")
            .animation("Open lid", 2, true)
            .animation("Grip cycle", 2, true);
    studio.run(
        Step.of(Action.ISOLATE, "everything"),
        Step.of(Action.SELECT, "hub", "arm"),
        Studio.valued(Action.PLAY, "Open lid"));
    return studio;
  }

  private static String outcome(Studio studio, String sentence) {
    try {
      return studio.decide(new AskScene(sentence, null, null)) instanceof Decision.Done<?> done
          ? ((AskScene.Result) done.result())
              .operations().stream()
                  .map(EverydayRequestsTest::written)
                  .collect(Collectors.joining("; "))
          : "nothing";
    } catch (Refusal refusal) {
      return refusal.failure().code() == ErrorCode.UNGROUNDED ? "ungrounded" : "refused";
    }
  }

  private static String written(Operation operation) {
    var pieces =
        new TreeSet<String>(
            operation.action() == Action.FOCUS_SELECTION
                ? List.of()
                : Studio.ids(operation.targets()));
    Json.tree(operation.params())
        .properties()
        .forEach(
            param ->
                pieces.add(
                    param.getKey() + "=" + param.getValue().asText().replaceFirst("\\.0$", "")));
    if (operation.value() != null
        && !Set.of(Action.PAUSE, Action.RESUME, Action.STOP).contains(operation.action())) {
      pieces.add('"' + operation.value().replaceFirst("^an? (.*) finish$", "$1") + '"');
    }
    return operation.action().name().toLowerCase(Locale.ROOT) + pieces;
  }

  /** A refusal runs nothing too. */
  private static Set<String> meant(Studio studio, String label) {
    return switch (label) {
      case "nothing" -> Set.of("nothing", "ungrounded", "refused");
      case "ungrounded" -> Set.of(label);
      default ->
          Set.of(
              Arrays.stream(label.split("; "))
                  .map(operation -> written(studio, operation))
                  .collect(Collectors.joining("; ")));
    };
  }

  private static String written(Studio studio, String operation) {
    List<String> words = PIECE.matcher(operation).results().map(piece -> piece.group()).toList();
    var pieces = new TreeSet<String>();
    for (String word : words.subList(1, words.size())) {
      if (word.startsWith("everything")) {
        studio.manifest().bodies().all().forEach(body -> pieces.add(body.id().value()));
        Arrays.stream(word.split("-"))
            .skip(1)
            .forEach(except -> ids(except).forEach(pieces::remove));
      } else {
        pieces.addAll(ids(word));
      }
    }
    return SHORT_NAMES.getOrDefault(words.getFirst(), words.getFirst()) + pieces;
  }

  private static List<String> ids(String word) {
    return SETS.getOrDefault(word, List.of(word));
  }
}
