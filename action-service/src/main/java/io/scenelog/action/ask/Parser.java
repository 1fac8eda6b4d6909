package io.scenelog.action.ask;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the likeliest reading of a whole sentence. Each rule is tried once at each word. */
final class Parser {
  private final Grammar grammar = Grammar.ENGLISH;
  private final Sentence sentence;
  private final Slots slots;
  private final Map<Attempt, Map<Integer, Parse>> tried = new HashMap<>();

  private final BitSet fillers = new BitSet();

  /** From this word on, "hiding" may stand for "hide". */
  private int gerundsFrom = Integer.MAX_VALUE;

  private record Attempt(Expression expression, int at) {}

  private Parser(String text, Slots.Names names) {
    sentence = new Sentence(text, grammar);
    slots = new Slots(sentence, names, this::starts);
  }

  /** What a sentence asks for; nothing unless all of it is a request. */
  static List<Command> commands(String text, Slots.Names names) {
    return new Parser(text, names).commands();
  }

  private List<Command> commands() {
    IntStream.range(0, sentence.length())
        .filter(at -> starts("<filler>", at))
        .boxed()
        .toList()
        .forEach(fillers::set);
    gerundsFrom =
        IntStream.range(0, sentence.length())
            .filter(at -> starts("<before-gerund>", at))
            .findFirst()
            .orElse(gerundsFrom);
    Parse whole = match(new Expression.Rule("<request>"), 0).get(sentence.length());
    if (whole == null) {
      return List.of();
    }
    List<Mark> marks = whole.marks();
    boolean doubtful =
        has(marks, Mark.Key.TERSE)
            ? sentence.hasQuestionMark() || has(marks, Mark.Key.GUESS)
            : sentence.hasQuestionMark() && has(marks, Mark.Key.STATED);
    return doubtful || hasQuestion(marks) ? List.of() : Command.allIn(marks);
  }

  /** Whether any sentence has a question mark and is not itself put as a request. */
  private static boolean hasQuestion(List<Mark> marks) {
    boolean polite = false;
    boolean ended = false;
    for (Mark mark : marks) {
      if (mark.key() == Mark.Key.QUESTION && !polite) {
        return true;
      }
      boolean ends = mark.key() == Mark.Key.QUESTION || mark.key() == Mark.Key.END;
      polite = mark.key() == Mark.Key.POLITE || (polite && (ends || !ended));
      ended = ends;
    }
    return false;
  }

  private static boolean has(List<Mark> marks, Mark.Key key) {
    return marks.stream().anyMatch(mark -> mark.key() == key);
  }

  private boolean starts(String rule, int at) {
    return !match(new Expression.Rule(rule), at).isEmpty();
  }

  /** The best parse for each place where the expression can end. */
  private Map<Integer, Parse> match(Expression expression, int at) {
    return switch (expression) {
      case Expression.Word(String word) -> word(word, at);
      case Expression.Marked(Mark mark) ->
          Map.of(
              at,
              Parse.of(
                  mark.key() == Mark.Key.WEAK || mark.key() == Mark.Key.TERSE ? Parse.WEAK : 0,
                  mark));
      case Expression.Sequence(List<Expression> parts) -> sequence(parts, at);
      case Expression.Choice(List<Expression> options) -> choice(options, at);
      case Expression.Repeat(Expression body) -> repeat(body, at);
      case Expression.Silent(Expression body) ->
          match(body, at).entrySet().stream()
              .collect(Collectors.toMap(Map.Entry::getKey, end -> Parse.of(end.getValue().cost())));
      case Expression.Rule(String name) ->
          once(expression, at, () -> match(grammar.rule(name), at));
      case Expression.Slot slot -> once(expression, at, () -> slots.match(slot, at));
    };
  }

  /** A word such as "please" or "slowly" may stand before any other. */
  private Map<Integer, Parse> word(String word, int at) {
    if (isWord(word, at)) {
      return Map.of(at + 1, Parse.of(Parse.WORD));
    }
    return fillers.get(at) && isWord(word, at + 1)
        ? Map.of(at + 2, Parse.of(Parse.WORD + Parse.WEAK))
        : Map.of();
  }

  private boolean isWord(String word, int at) {
    String typed = sentence.word(at);
    if (at <= gerundsFrom || !typed.endsWith("ing")) {
      return typed.equals(word);
    }
    String stem = typed.substring(0, typed.length() - "ing".length());
    return typed.equals(word)
        || word.equals(grammar.respelt(stem))
        || word.equals(stem + "e")
        || stem.equals(word + word.charAt(word.length() - 1));
  }

  private Map<Integer, Parse> once(
      Expression expression, int at, Supplier<Map<Integer, Parse>> matching) {
    var attempt = new Attempt(expression, at);
    Map<Integer, Parse> ends = tried.get(attempt);
    if (ends == null) {
      ends = matching.get();
      tried.put(attempt, ends);
    }
    return ends;
  }

  private Map<Integer, Parse> sequence(List<Expression> parts, int at) {
    Map<Integer, Parse> ends =
        parts.isEmpty() ? Map.of(at, Parse.EMPTY) : match(parts.getFirst(), at);
    for (int i = 1; i < parts.size() && !ends.isEmpty(); i++) {
      Expression part = parts.get(i);
      var further = new TreeMap<Integer, Parse>();
      ends.forEach((end, parse) -> extend(parse, match(part, end), further));
      ends = further;
    }
    return ends;
  }

  private Map<Integer, Parse> choice(List<Expression> options, int at) {
    Map<Integer, Parse> ends = Map.of();
    for (Expression option : options) {
      Map<Integer, Parse> more = match(option, at);
      if (ends.isEmpty()) {
        ends = more;
      } else if (!more.isEmpty()) {
        var both = new TreeMap<Integer, Parse>(ends);
        more.forEach((end, parse) -> both.merge(end, parse, Parser::cheaper));
        ends = both;
      }
    }
    return ends;
  }

  private Map<Integer, Parse> repeat(Expression body, int at) {
    var ends = new TreeMap<Integer, Parse>(Map.of(at, Parse.EMPTY));
    for (var end = ends.firstEntry(); end != null; end = ends.higherEntry(end.getKey())) {
      extend(end.getValue(), match(body, end.getKey()), ends);
    }
    return ends;
  }

  private static void extend(Parse parse, Map<Integer, Parse> by, Map<Integer, Parse> ends) {
    by.forEach((end, next) -> ends.merge(end, parse.then(next), Parser::cheaper));
  }

  /** In a tie, the rule that is written first wins. */
  private static Parse cheaper(Parse first, Parse second) {
    return second.cost() < first.cost() ? second : first;
  }
}
