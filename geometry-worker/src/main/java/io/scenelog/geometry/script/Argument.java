package io.scenelog.geometry.script;

import static io.scenelog.contracts.error.ErrorCode.SCRIPT_FAILED;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** A value that a script passed, read as the type that is needed or refused by its name. */
record Argument(String name, @Nullable Value value) {
  /** Millimetres below which OCCT cannot tell two points apart, with a margin. */
  private static final double SMALLEST_SIZE = 1e-6;

  private static final int SHOWN_CHARACTERS = 60;

  boolean given() {
    return value != null && !value.isNull();
  }

  /** The argument, unless the script left it out. */
  Optional<Argument> optional() {
    return given() ? Optional.of(this) : Optional.empty();
  }

  boolean isList() {
    return value != null && value.hasArrayElements();
  }

  boolean isText() {
    return value != null && value.isString();
  }

  boolean isNumber() {
    return value != null && value.isNumber();
  }

  boolean isFunction() {
    return value != null && value.canExecute();
  }

  /** Whether it is a plain object, such as options. */
  boolean isObject() {
    return value != null && value.hasMembers() && !isList() && !isText() && !value.isProxyObject();
  }

  Value function() {
    return require("a function", Value::canExecute);
  }

  /** False if it is left out. */
  boolean flag() {
    return given() && require("true or false", Value::isBoolean).asBoolean();
  }

  /** The position of a word among those that are allowed. */
  int oneOf(String... words) {
    int position = List.of(words).indexOf(text());
    if (position < 0) {
      throw mustBe("one of " + String.join(", ", words));
    }
    return position;
  }

  int count(int most) {
    return require(
            "a whole number from 1 to " + most,
            v -> v.fitsInInt() && v.asInt() >= 1 && v.asInt() <= most)
        .asInt();
  }

  double numberOr(double otherwise) {
    return given() ? number() : otherwise;
  }

  /** A length of either sign that is not zero. */
  double length() {
    if (Math.abs(number()) < SMALLEST_SIZE) {
      throw mustBe("other than zero");
    }
    return number();
  }

  double number() {
    return require("a finite number", v -> v.fitsInDouble() && Double.isFinite(v.asDouble()))
        .asDouble();
  }

  /** A length, or a factor, that is above zero. */
  double size() {
    if (number() < SMALLEST_SIZE) {
      throw mustBe("above zero (at least 0.000001)");
    }
    return number();
  }

  String text() {
    return require("a string", Value::isString).asString();
  }

  double[] numbers() {
    return items().stream().mapToDouble(Argument::number).toArray();
  }

  /** From [x, y, z], or [x, y] on the XY plane. */
  Vec3 point() {
    require("[x, y, z]", v -> v.hasArrayElements() && v.getArraySize() / 2 == 1);
    return Vec3.of(Arrays.copyOf(numbers(), 3));
  }

  List<Vec3> points() {
    require("an array of points", v -> v.hasArrayElements() && v.getArraySize() > 0);
    return items().stream().map(Argument::point).toList();
  }

  /** A direction, or the normal of a plane that is named as CadQuery names it. */
  Vec3 normal() {
    return switch (isText() ? text().toUpperCase(Locale.ROOT) : "") {
      case "XY" -> Vec3.Z;
      case "YZ" -> Vec3.X;
      case "XZ" -> Vec3.Y.times(-1);
      default -> direction();
    };
  }

  Vec3 pointOrOrigin() {
    return given() ? point() : Vec3.ZERO;
  }

  /** A unit vector, from [x, y, z] or the name of an axis. */
  Vec3 direction() {
    String wanted = "[x, y, z] other than [0, 0, 0], or \"X\", \"Y\" or \"Z\"";
    if (require(wanted, v -> v.isString() || v.hasArrayElements()).isString()) {
      return switch (text().toUpperCase(Locale.ROOT)) {
        case "X" -> Vec3.X;
        case "Y" -> Vec3.Y;
        case "Z" -> Vec3.Z;
        default -> throw mustBe(wanted);
      };
    }
    if (point().length() == 0) {
      throw mustBe(wanted);
    }
    return point().unit();
  }

  LazyShape shape() {
    return as(LazyShape.class).orElseThrow(() -> mustBe("a shape"));
  }

  /** The Java value behind something that the API gave the script, if it is of that class. */
  <T> Optional<T> as(Class<T> type) {
    return value != null && value.isProxyObject() && value.asProxyObject() instanceof Handle handle
        ? Optional.of(handle.value()).filter(type::isInstance).map(type::cast)
        : Optional.empty();
  }

  List<Argument> items() {
    Value list = require("an array", Value::hasArrayElements);
    var items = new ArrayList<Argument>();
    for (long i = 0; i < list.getArraySize(); i++) {
      items.add(new Argument(name + "[" + i + "]", list.getArrayElement(i)));
    }
    return items;
  }

  /** The argument itself, or all that its arrays hold, two levels deep. */
  List<Argument> leaves() {
    return spread().flatMap(Argument::spread).toList();
  }

  private Stream<Argument> spread() {
    return isList() ? items().stream() : Stream.of(this);
  }

  /** Refuses an object with any other fields, so that a misspelt option is not ignored. */
  Argument withFields(String... known) {
    for (String key : given() ? object().getMemberKeys() : Set.<String>of()) {
      if (!List.of(known).contains(key)) {
        throw new Refusal(
            SCRIPT_FAILED,
            "%s has no field '%s'. Its fields are: %s.",
            name,
            key,
            String.join(", ", known));
      }
    }
    return this;
  }

  Argument field(String key) {
    return new Argument(key, given() ? object().getMember(key) : null);
  }

  Value require(String wanted, Predicate<Value> fits) {
    if (value == null || !fits.test(value)) {
      throw mustBe(wanted);
    }
    return value;
  }

  Refusal mustBe(String wanted) {
    return new Refusal(SCRIPT_FAILED, "%s must be %s, but is %s.", name, wanted, shown());
  }

  private Value object() {
    return require("an object", _ -> isObject());
  }

  private String shown() {
    if (value == null) {
      return "missing";
    }
    if (value.isProxyObject()) {
      return value.asProxyObject().toString();
    }
    String text = value.isString() ? '"' + value.asString() + '"' : value.toString();
    return text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text;
  }
}
