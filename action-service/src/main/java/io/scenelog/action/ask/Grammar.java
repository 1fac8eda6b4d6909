package io.scenelog.action.ask;

import io.scenelog.action.Resources;
import io.scenelog.action.ask.Expression.Choice;
import io.scenelog.action.ask.Expression.Sequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The rules in the {@code .grammar} files. A line is {@code <rule> = expression}, and more lines
 * for the same rule add choices; or it is {@code spelling -> word}.
 *
 * <p>An expression holds words, {@code <rules>}, {@code {slots}} and {@code @marks} or
 * {@code @marks=values}, with {@code |} between choices, {@code ( )} to group, {@code [ ]} around
 * what may be left out and {@code *} after what may repeat. A {@code ~} before a slot drops its
 * marks. No rule may start with itself.
 */
final class Grammar {
  private static final Pattern SYMBOL = Pattern.compile("[()\\[\\]|*]|[^\\s()\\[\\]|*]+");
  private static final Expression NOTHING = new Sequence(List.of());

  static final Grammar ENGLISH =
      new Grammar("sentences", "parts", "visibility", "camera", "effects");

  private final Map<String, List<Expression>> rules = new HashMap<>();
  private final Map<String, String> spellings = new HashMap<>();

  private Grammar(String... files) {
    for (String file : files) {
      Resources.lines(Grammar.class, file + ".grammar").forEach(this::add);
    }
  }

  Expression rule(String name) {
    return new Choice(Objects.requireNonNull(rules.get(name), name));
  }

  /** A lower-case word as the rules spell it. */
  String respelt(String word) {
    return spellings.getOrDefault(word, word);
  }

  private void add(String line) {
    Deque<String> symbols =
        SYMBOL
            .matcher(line)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.toCollection(ArrayDeque::new));
    String left = symbols.pop();
    if (symbols.pop().equals("->")) {
      spellings.put(left, symbols.pop());
    } else {
      rules.computeIfAbsent(left, _ -> new ArrayList<>()).addAll(choices(symbols));
    }
    if (!symbols.isEmpty()) {
      throw new IllegalStateException("A bracket is not matched in: " + line);
    }
  }

  private static List<Expression> choices(Deque<String> symbols) {
    var options = new ArrayList<Expression>(List.of(sequence(symbols)));
    while ("|".equals(symbols.peek())) {
      symbols.pop();
      options.add(sequence(symbols));
    }
    return options;
  }

  private static Expression sequence(Deque<String> symbols) {
    var parts = new ArrayList<Expression>();
    while (!symbols.isEmpty() && !"|)]".contains(symbols.element())) {
      String symbol = symbols.pop();
      parts.add(
          switch (symbol) {
            case "*" -> new Expression.Repeat(parts.removeLast());
            case "(", "[" -> group(symbols);
            default -> atom(symbol);
          });
    }
    return parts.size() == 1 ? parts.getFirst() : new Sequence(parts);
  }

  private static Expression group(Deque<String> symbols) {
    List<Expression> options = choices(symbols);
    if (symbols.pop().equals("]")) {
      options.add(NOTHING);
    }
    return new Choice(options);
  }

  private static Expression atom(String symbol) {
    return switch (symbol.charAt(0)) {
      case '~' -> new Expression.Silent(atom(symbol.substring(1)));
      case '<' -> new Expression.Rule(symbol);
      case '{' -> Mark.constant(Expression.Slot.class, symbol.substring(1, symbol.length() - 1));
      case '@' -> {
        String[] pair = symbol.substring(1).split("=", 2);
        yield new Expression.Marked(
            new Mark(Mark.constant(Mark.Key.class, pair[0]), pair.length == 2 ? pair[1] : ""));
      }
      default -> new Expression.Word(symbol);
    };
  }
}
