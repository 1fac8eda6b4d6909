package io.scenelog.action.ask;

import java.util.List;

/** The right-hand side of a rule, or a piece of it. */
sealed interface Expression {
  record Word(String text) implements Expression {}

  record Sequence(List<Expression> parts) implements Expression {}

  record Choice(List<Expression> options) implements Expression {}

  /** Any number of times, or none. */
  record Repeat(Expression body) implements Expression {}

  /** Its words must be there, but they add nothing to the meaning. */
  record Silent(Expression body) implements Expression {}

  record Rule(String name) implements Expression {}

  /** Matches no words. */
  record Marked(Mark mark) implements Expression {}

  /** Words that the scene or the speaker supplies. */
  enum Slot implements Expression {
    /** A name in the scene. */
    NAME,
    /** Two names that share their end: "the left and right arms". */
    PAIR,
    /** What looks like a name, and is none. */
    UNKNOWN,
    COLOR,
    ANIMATION,
    /** What stands where a colour or an animation should. */
    OTHER,
    /** A callout's text in quotation marks. */
    QUOTE,
    /** A callout's text, in quotation marks or up to a break. */
    TEXT,
    /** A callout's text, up to wherever the rule goes on. */
    WORDS,
    /** A few words that change nothing. */
    ASIDE,
    DEGREES,
    FACTOR
  }
}
