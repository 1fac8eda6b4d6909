package io.scenelog.action.ask;

import io.scenelog.action.color.Colors;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Matches the words that the grammar leaves open.
 *
 * @param starts whether a rule matches at a word
 */
record Slots(Sentence sentence, Names names, BiPredicate<String, Integer> starts) {
  /** Words and punctuation in a name or a colour, and in a phrase that nothing vouches for. */
  private static final int LONGEST_NAME = 24;

  private static final int LONGEST_GUESS = 8;

  private static final Set<String> PUNCTUATION = Set.of(",", ".", ";", ":", "!", "?", "'s", "-");
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,3}(\\.\\d+)?");

  /** What a scene has names for. */
  record Names(Predicate<String> part, Predicate<String> animation) {}

  Map<Integer, Parse> match(Expression.Slot slot, int at) {
    return switch (slot) {
      case NAME -> starts.test("<only>", at) ? Map.of() : known(at, names.part(), Mark.Key.NAME);
      case PAIR -> pair(at);
      case UNKNOWN -> guessed(at, Mark.Key.NAME);
      case COLOR -> known(at, words -> Colors.find(words).isPresent(), Mark.Key.VALUE);
      case ANIMATION -> known(at, names.animation(), Mark.Key.VALUE);
      case OTHER -> guessed(at, Mark.Key.VALUE);
      case QUOTE -> quote(at);
      case TEXT ->
          sentence.word(at).equals("\"")
              ? quote(at)
              : free(
                  at,
                  first("<no-text>", at, sentence.length()),
                  end -> end == sentence.length() || starts.test("<break>", end));
      case WORDS -> free(at, sentence.length(), _ -> true);
      case ASIDE ->
          spans(
              at,
              before("<no-aside>", at),
              end -> Optional.of(Parse.of(Parse.FREE_WORD * (end - at))));
      case DEGREES -> number(at, Mark.Key.DEGREES, -360, 360);
      case FACTOR -> number(at, Mark.Key.FACTOR, 0, 100);
    };
  }

  /** Punctuation may lie inside a name, but "lid, cover" is two parts before it is "Lid cover". */
  private Map<Integer, Parse> known(int at, Predicate<String> knows, Mark.Key key) {
    return spans(
        at,
        isPunctuation(at) ? at : at + LONGEST_NAME,
        end -> {
          boolean signed =
              sentence.word(end - 1).equals("-") && !sentence.typed(at, end).endsWith(" -");
          if ((isPunctuation(end - 1) && !signed) || !knows.test(sentence.typed(at, end))) {
            return Optional.empty();
          }
          boolean broken = IntStream.range(at, end - 1).anyMatch(this::isPunctuation);
          return Optional.of(
              Parse.of(
                  Parse.NAME + (broken ? Parse.FREE_WORD : 0),
                  new Mark(key, sentence.typed(at, end))));
        });
  }

  private Map<Integer, Parse> pair(int at) {
    int and = sentence.word(at).equals("the") ? at + 2 : at + 1;
    if (!sentence.word(and).equals("and")) {
      return Map.of();
    }
    int head = sentence.word(and + 1).equals("the") ? and + 3 : and + 2;
    return spans(
        head,
        before("<break>", head),
        end -> {
          String first = sentence.typed(at, and) + " " + sentence.typed(head, end);
          String second = sentence.typed(and + 1, end);
          return names.part().test(first) && names.part().test(second)
              ? Optional.of(
                  Parse.of(
                      Parse.FREE_WORD,
                      new Mark(Mark.Key.NAME, first),
                      new Mark(Mark.Key.NAME, second)))
              : Optional.empty();
        });
  }

  private Map<Integer, Parse> guessed(int at, Mark.Key key) {
    return spans(
        at,
        before("<no-name>", at),
        end ->
            Optional.of(
                Parse.of(
                    Parse.GUESS + Parse.FREE_WORD * (end - at),
                    new Mark(key, sentence.typed(at, end)),
                    new Mark(Mark.Key.GUESS, ""))));
  }

  private Map<Integer, Parse> quote(int at) {
    if (!sentence.word(at).equals("\"")) {
      return Map.of();
    }
    return spans(
        at + 2,
        sentence.length(),
        end ->
            sentence.word(end - 1).equals("\"")
                ? Optional.of(
                    Parse.of(
                        Parse.WORD + Parse.FREE_WORD * inner(at, end) * (end - at),
                        new Mark(Mark.Key.VALUE, sentence.typed(at + 1, end - 1))))
                : Optional.empty());
  }

  /** Quotation marks inside a quotation, which make it likelier to be two. */
  private int inner(int at, int end) {
    return (int)
        IntStream.range(at + 1, end - 1)
            .filter(i -> sentence.word(i).equals("\""))
            .limit(1)
            .count();
  }

  private Map<Integer, Parse> free(int at, int lastEnd, IntPredicate mayEnd) {
    return spans(
        at,
        isPunctuation(at) ? at : lastEnd,
        end ->
            mayEnd.test(end)
                ? Optional.of(
                    Parse.of(
                        Parse.FREE_WORD * (end - at),
                        new Mark(Mark.Key.VALUE, sentence.typed(at, end))))
                : Optional.empty());
  }

  private Map<Integer, Parse> number(int at, Mark.Key key, double least, double most) {
    String word = sentence.word(at);
    boolean fits =
        NUMBER.matcher(word).matches()
            && Double.parseDouble(word) >= least
            && Double.parseDouble(word) <= most;
    return fits ? Map.of(at + 1, Parse.of(Parse.WORD, new Mark(key, word))) : Map.of();
  }

  /** Where a short phrase must end at the latest, so as not to hold what a rule matches. */
  private int before(String rule, int at) {
    return first(rule, at, at + LONGEST_GUESS);
  }

  /** The first word of a range at which a rule matches, or else the range's end. */
  private int first(String rule, int from, int to) {
    return IntStream.range(from, to).filter(i -> starts.test(rule, i)).findFirst().orElse(to);
  }

  private Map<Integer, Parse> spans(int at, int lastEnd, IntFunction<Optional<Parse>> upTo) {
    var ends = new TreeMap<Integer, Parse>();
    IntStream.rangeClosed(at + 1, Math.min(lastEnd, sentence.length()))
        .forEach(end -> upTo.apply(end).ifPresent(parse -> ends.put(end, parse)));
    return ends;
  }

  private boolean isPunctuation(int at) {
    return PUNCTUATION.contains(sentence.word(at));
  }
}
