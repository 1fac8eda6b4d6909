package io.scenelog.action.corpus;

import io.scenelog.action.corpus.Vocabulary.Entry;
import io.scenelog.action.corpus.Vocabulary.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a question asks of a passage. Sharing its subject is not enough: the passage must also hold
 * what is asked about that subject.
 *
 * @param hints words that make a passage likelier
 * @param takesBareName whether a part's name alone answers it
 */
record Question(List<Need> needs, List<Entry> hints, boolean takesBareName) {
  /** A question may have one need unmet for every so many that it has. */
  private static final int NEEDS_FOR_A_MISS = 4;

  /** No passage of a few sentences meets more. */
  private static final int MOST_NEEDS = 40;

  private static final Set<String> OPENERS = stems("what whats which how when why who");

  /** After these, even a light verb is what is asked: "how do I use the boiler?" */
  private static final Set<String> VERB_OPENERS = stems("how when why who");

  private static final List<String> HOW_MANY = Stems.OF_QUESTIONS.in("how many");

  private static final List<String> BE = List.of("be");

  /** Empty if it has no subject. */
  static Optional<Question> of(String text) {
    List<String> stems = Stems.OF_QUESTIONS.in(text);
    List<Entry> words = entries(stems);
    List<Entry> hints =
        words.stream()
            .filter(word -> word.role() == Role.OPTIONAL)
            .distinct()
            .limit(MOST_NEEDS)
            .toList();
    List<Need> needs = needs(words);
    if (needs.stream().allMatch(need -> OPENERS.contains(need.entry().phrase().getFirst()))
        || needs.size() > MOST_NEEDS) {
      return Optional.empty();
    }
    if (!hints.isEmpty()
        && subjects(words) == 1
        && stems.stream().anyMatch(VERB_OPENERS::contains)) {
      needs.add(
          new Need(
              new Entry(
                  hints.getFirst().phrase(),
                  Role.SAME,
                  hints.stream().flatMap(hint -> hint.metBy().stream()).toList()),
              true,
              false));
    }
    return Optional.of(
        new Question(
            needs,
            hints,
            stems.stream().noneMatch(OPENERS::contains)
                && !(text.contains("?") && !hints.isEmpty())));
  }

  /** How many needs some stems meet. */
  long metBy(List<String> stems) {
    return needs.stream().filter(need -> need.isMetBy(stems)).count();
  }

  int allowedMisses() {
    return needs.size() / NEEDS_FOR_A_MISS;
  }

  /**
   * How many needs a passage leaves unmet, if it answers. All but one of those that it meets must
   * be met in one statement, and at least two, so that two facts about different things do not pass
   * for one.
   */
  OptionalInt misses(List<List<String>> statements) {
    List<Need> met =
        needs.stream().filter(need -> statements.stream().anyMatch(need::isMetBy)).toList();
    int missed = needs.size() - met.size();
    if (missed > allowedMisses()
        || needs.stream().anyMatch(need -> need.firm() && !met.contains(need))) {
      return OptionalInt.empty();
    }
    boolean slack = missed == 0 && met.size() > 2 && subjectsAreSpread();
    int together = slack ? met.size() - 1 : met.size();
    return statements.stream()
            .anyMatch(
                statement ->
                    met.stream().filter(need -> need.isMetBy(statement)).count() >= together)
        ? OptionalInt.of(missed)
        : OptionalInt.empty();
  }

  /** A figure that is asked for belongs to the subject of its own sentence. */
  private boolean subjectsAreSpread() {
    return needs.stream().noneMatch(need -> need.entry().role() == Role.ASKS);
  }

  private static List<Entry> entries(List<String> stems) {
    var entries = new ArrayList<Entry>();
    for (int at = 0; at < stems.size(); at += entries.getLast().phrase().size()) {
      entries.add(Vocabulary.ENGLISH.first(stems.subList(at, stems.size())));
    }
    return entries;
  }

  /**
   * The first word after the opener is what is asked, and the last of a compound says what it is:
   * both are firm. So is a passive verb, and a word whose paraphrases are known, since a passage
   * that meant it would have one.
   */
  private static List<Need> needs(List<Entry> words) {
    var needs = new LinkedHashMap<List<String>, Need>();
    boolean focus = words.stream().noneMatch(word -> OPENERS.contains(word.phrase().getFirst()));
    boolean counting = false;
    for (int i = 0; i < words.size(); i++) {
      Entry word = words.get(i);
      boolean ends = isSubject(words, i) && !isSubject(words, i + 1);
      if (isSubject(words, i) || word.role() == Role.ASKS) {
        boolean firm =
            focus
                || word.role() != Role.SAME
                || word.metBy().size() > 1
                || (i > 0 && words.get(i - 1).phrase().equals(BE))
                || (ends && isSubject(words, i - 1));
        needs.putIfAbsent(word.phrase(), new Need(word, firm, counting && ends));
        focus = false;
      }
      focus |= OPENERS.contains(word.phrase().getFirst());
      counting = word.phrase().equals(HOW_MANY) || (counting && isSubject(words, i) && !ends);
    }
    return new ArrayList<>(needs.values());
  }

  /** Runs of words such as "servo arm", and things asked for. */
  private static long subjects(List<Entry> words) {
    return IntStream.range(0, words.size())
        .filter(
            i ->
                words.get(i).role() == Role.ASKS
                    || (isSubject(words, i) && !isSubject(words, i + 1)))
        .count();
  }

  private static boolean isSubject(List<Entry> words, int i) {
    return i >= 0
        && i < words.size()
        && (words.get(i).role() == Role.SAME || words.get(i).role() == Role.EXACT);
  }

  private static Set<String> stems(String words) {
    return Set.copyOf(Stems.OF_QUESTIONS.in(words));
  }
}
