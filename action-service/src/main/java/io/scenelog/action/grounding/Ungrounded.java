package io.scenelog.action.grounding;

import static io.scenelog.contracts.error.ErrorCode.UNGROUNDED;

import io.scenelog.action.grounding.Reading.Missed;
import io.scenelog.contracts.error.NearestNames;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.PartNote;
import io.scenelog.contracts.schema.Excerpt;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which referents meant nothing, and what they may have been meant for. */
final class Ungrounded {
  /** Unresolved referents that one refusal names, and meanings that it offers for each. */
  static final int REPORTED = 20;

  private Ungrounded() {}

  static Refusal refusal(Manifest scene, List<Missed> missed) {
    List<String> known =
        missed.stream().allMatch(miss -> !miss.meanings().isEmpty())
            ? List.of()
            : knownNames(scene);
    List<String> candidates =
        missed.stream().flatMap(miss -> candidates(miss, known)).distinct().toList();
    String reasons =
        missed.stream()
            .map(miss -> "'%s' %s.".formatted(Excerpt.of(miss.words()), miss.why()))
            .collect(Collectors.joining(" "));
    String advice =
        candidates.isEmpty()
            ? ""
            : " Candidates: "
                + candidates.stream()
                    .limit(REPORTED)
                    .map(Excerpt::of)
                    .collect(Collectors.joining(", "))
                + ".";
    return new Refusal(
            UNGROUNDED,
            "Nothing ran. %s%s Use a whole name or an id, or confirm a name with describe_parts.",
            reasons,
            advice)
        .with("unresolved", missed.stream().map(Missed::words).toList())
        .with("candidates", candidates);
  }

  /** The names that hold all of the words, and then those that are spelt most like them. */
  private static Stream<String> candidates(Missed miss, List<String> known) {
    if (!miss.meanings().isEmpty()) {
      return miss.meanings().stream().limit(REPORTED);
    }
    List<String> words =
        Spelling.words(Excerpt.of(miss.words())).stream()
            .filter(word -> !word.equals("the"))
            .toList();
    List<String> stems =
        words.stream()
            .map(word -> Plurals.isPlural(word) ? word.substring(0, word.length() - 1) : word)
            .toList();
    Stream<String> holding =
        known.stream()
            .filter(name -> stems.stream().allMatch(name.toLowerCase(Locale.ROOT)::contains))
            .limit(REPORTED);
    return Stream.concat(
        holding, NearestNames.to(String.join(" ", words), known.stream()).stream());
  }

  private static List<String> knownNames(Manifest scene) {
    return Stream.of(
            scene
                .itemsOf(Group.class)
                .filter(group -> scene.bodies().existing(group.bodies()).findAny().isPresent())
                .flatMap(group -> Stream.concat(Stream.of(group.name()), group.aliases().stream())),
            scene.bodies().stream().map(Body::name),
            scene
                .itemsOf(PartNote.class)
                .filter(note -> scene.bodies().find(note.body()).isPresent())
                .flatMap(note -> note.aliases().stream()),
            Lexicon.subAssemblies(scene.bodies().stream()).stream()
                .map(path -> path.names().getLast()))
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }
}
