package io.scenelog.action.ask;

import java.util.Locale;

/** One piece of what a sentence means, which a rule of the grammar notes as it matches. */
record Mark(Key key, String value) {
  enum Key {
    /** The action. */
    DO,
    /** A {@link Command.Nuance}. */
    HOW,
    /** A {@link Referent.Kind} that is no name. */
    REF,
    NAME,
    /** The referents after this are carved out. */
    EXCEPT,
    VALUE,
    SIDE,
    WAY,
    SIZE,
    DEGREES,
    FACTOR,
    SEVERITY,
    /** Another command starts. */
    NEXT,
    /** Any other reading of the same words is likelier. */
    WEAK,
    /** With no verb to go by, it is a request only if it is no question and every name is known. */
    TERSE,
    /** With a question mark it is a question, as "need to remove the lid?" is. */
    STATED,
    /** A question mark ends a clause. */
    QUESTION,
    /** A sentence ends in some other way. */
    END,
    /**
     * It is put as a request, as "could you" and "please" put it, so its own sentence may have a
     * question mark.
     */
    POLITE,
    /** Some words were taken for a name that the scene lacks. */
    GUESS
  }

  static <E extends Enum<E>> E constant(Class<E> type, String name) {
    return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
  }
}
