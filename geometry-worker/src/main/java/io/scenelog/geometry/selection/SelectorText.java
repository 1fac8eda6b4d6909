package io.scenelog.geometry.selection;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.selection.CurveType;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.space.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a selector string. "and" binds tightest, then "or", then "except". */
final class SelectorText {
  /** Millimetres within which two centroids are level. */
  private static final double LEVEL = 1e-4;

  /** The sine of the angle within which two directions are parallel. */
  private static final double PARALLEL = 1e-4;

  private static final String NUMBER = "\\s*([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:E[-+]?\\d+)?)\\s*";
  private static final Pattern TERM =
      Pattern.compile(
          "(>>|<<|[<>|#+-]?)\\s*(?:(XY|XZ|YZ|X|Y|Z)\\b|\\("
              + NUMBER
              + ","
              + NUMBER
              + ","
              + NUMBER
              + "\\))(?:\\s*\\[\\s*(-?\\d{1,9})\\s*])?");
  private static final Pattern TYPE = Pattern.compile("%\\s*(\\w+)");
  private static final Pattern SIDE = Pattern.compile("(TOP|BOTTOM|LEFT|RIGHT|FRONT|BACK)\\b");
  private static final Pattern NOT = Pattern.compile("\\bNOT\\b");
  private static final Pattern AND = Pattern.compile("AND\\b");
  private static final Pattern OR = Pattern.compile("OR\\b");
  private static final Pattern EXCEPT = Pattern.compile("EXC(EPT)?\\b");
  private static final Pattern OPEN = Pattern.compile("\\(");
  private static final Pattern CLOSE = Pattern.compile("\\)");
  private static final Pattern END = Pattern.compile("$");
  private static final Map<String, String> SIDES =
      Map.of("TOP", ">Z", "BOTTOM", "<Z", "LEFT", "<X", "RIGHT", ">X", "FRONT", "<Y", "BACK", ">Y");
  private static final Set<String> SPLINES =
      Set.of("BSPLINE", "BEZIER", "SPLINE", "OTHER", "EXTRUSION", "REVOLUTION", "OFFSET");

  private final String original;
  private final String text;
  private final Matcher matcher;
  private int at;

  SelectorText(String original) {
    Refusal.check(
        original.length() <= Limits.NAME_CHARACTERS,
        "A selector has at most %d characters.",
        Limits.NAME_CHARACTERS);
    this.original = original;
    text = original.toUpperCase(Locale.ROOT);
    matcher = END.matcher(text);
  }

  Selector read() {
    Selector selector = expression();
    expect(END);
    return selector;
  }

  /** As in CadQuery, a lone leading "not" takes in all that follows it. */
  private Selector expression() {
    if (NOT.matcher(text.substring(at)).results().count() == 1 && take(NOT)) {
      return expression().negated();
    }
    Selector selector = alternatives();
    while (take(EXCEPT)) {
      selector = selector.joined(alternatives(), (a, b) -> a && !b);
    }
    return selector;
  }

  private Selector alternatives() {
    Selector selector = conjunction();
    while (take(OR)) {
      selector = selector.joined(conjunction(), (a, b) -> a || b);
    }
    return selector;
  }

  private Selector conjunction() {
    Selector selector = operand();
    while (take(AND)) {
      selector = selector.joined(operand(), (a, b) -> a && b);
    }
    return selector;
  }

  private Selector operand() {
    if (take(NOT)) {
      return operand().negated();
    }
    if (take(TERM)) {
      return term();
    }
    if (take(TYPE)) {
      return ofType(matcher.group(1));
    }
    if (take(SIDE)) {
      return Selector.parse(Objects.requireNonNull(SIDES.get(matcher.group(1))));
    }
    expect(OPEN);
    Selector inner = expression();
    expect(CLOSE);
    return inner;
  }

  private Selector term() {
    Vec3 direction = direction();
    String operator = matcher.group(1);
    String index = matcher.group(6);
    Predicate<Vec3> parallel = heading -> heading.cross(direction).length() < PARALLEL;
    if (operator.startsWith(">") || operator.startsWith("<")) {
      Vec3 ahead = direction.times(operator.startsWith(">") ? 1 : -1);
      int level = index == null ? -1 : Integer.parseInt(index);
      Selector candidates =
          index != null && operator.length() == 1 ? heading(parallel) : all -> all;
      return features -> level(candidates.among(features), ahead, level);
    }
    Refusal.check(index == null, "In '%s', only > and < take an index.", original);
    return switch (operator) {
      case "|" -> heading(parallel);
      case "#" -> heading(heading -> Math.abs(heading.dot(direction)) < PARALLEL);
      case "-" -> heading(parallel.and(heading -> heading.dot(direction) < 0));
      default -> heading(parallel.and(heading -> heading.dot(direction) > 0));
    };
  }

  private Vec3 direction() {
    String axes = matcher.group(2);
    double[] xyz = new double[3];
    Arrays.setAll(
        xyz,
        i ->
            axes == null
                ? Double.parseDouble(matcher.group(3 + i))
                : axes.chars().filter(letter -> letter == 'X' + i).count());
    Refusal.check(Vec3.of(xyz).length() > 0, "In '%s', a direction cannot be zero.", original);
    return Vec3.of(xyz).unit();
  }

  private Selector ofType(String name) {
    String wanted = SPLINES.contains(name) ? "FREEFORM" : name;
    Refusal.check(
        Stream.<Enum<?>>concat(Stream.of(SurfaceType.values()), Stream.of(CurveType.values()))
            .anyMatch(type -> type.name().equals(wanted)),
        "In '%s', the type is one of PLANE, CYLINDER, CONE, SPHERE, TORUS, LINE, CIRCLE, ELLIPSE and BSPLINE.",
        original);
    return Selector.where(
        each ->
            wanted.equals(String.valueOf(each.surfaceType()))
                || wanted.equals(String.valueOf(each.curveType())));
  }

  private static Selector heading(Predicate<Vec3> test) {
    return Selector.where(each -> each.heading().filter(test).isPresent());
  }

  /** The elements at one level along a direction, counted from 0, or from -1 at the far end. */
  private static List<Feature> level(List<Feature> features, Vec3 ahead, int index) {
    var starts = new ArrayList<Double>();
    for (double height :
        features.stream().mapToDouble(each -> each.centroid().dot(ahead)).sorted().toArray()) {
      if (starts.isEmpty() || height - starts.getLast() > LEVEL) {
        starts.add(height);
      }
    }
    int level = index < 0 ? starts.size() + index : index;
    if (level < 0 || level >= starts.size()) {
      return List.of();
    }
    return Selector.where(
            each -> {
              double above = each.centroid().dot(ahead) - starts.get(level);
              return above >= 0 && above <= LEVEL;
            })
        .among(features);
  }

  private boolean take(Pattern token) {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    boolean found = matcher.usePattern(token).region(at, text.length()).lookingAt();
    at = found ? matcher.end() : at;
    return found;
  }

  private void expect(Pattern token) {
    Refusal.check(
        take(token),
        "The selector '%s' cannot be read at character %d. Selectors look like >Z, <X, |Z, #Z, +Z, >Z[-2] or %%CIRCLE, joined by and, or, not.",
        original,
        at + 1);
  }
}
