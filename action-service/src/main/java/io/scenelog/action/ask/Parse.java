package io.scenelog.action.ask;

import java.util.ArrayDeque;
import java.util.List;

/**
 * One way to read some words. Of two that cover the same words, the cheaper is meant.
 *
 * @param earlier the marks of these come before its own; joining two parses copies nothing
 */
record Parse(int cost, List<Parse> earlier, List<Mark> own) {
  static final Parse EMPTY = of(0);

  /**
   * A word of the grammar costs more than a whole name, so a part may be called "Top" or "Stop".
   */
  static final int WORD = 10;

  static final int NAME = 9;
  static final int WEAK = 25;

  /** For each word that is taken as it comes. */
  static final int FREE_WORD = 60;

  /** More than any reading in which every name is known. */
  static final int GUESS = 100_000;

  static Parse of(int cost, Mark... marks) {
    return new Parse(cost, List.of(), List.of(marks));
  }

  Parse then(Parse next) {
    return new Parse(cost + next.cost, List.of(this, next), List.of());
  }

  List<Mark> marks() {
    var marks = new ArrayDeque<Mark>();
    var open = new ArrayDeque<Parse>(List.of(this));
    while (!open.isEmpty()) {
      Parse parse = open.pop();
      parse.own.reversed().forEach(marks::push);
      parse.earlier.forEach(open::push);
    }
    return List.copyOf(marks);
  }
}
