package io.scenelog.contracts;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The start of a list that may be too long for a reply.
 *
 * @param more whether any entry was left out
 */
public record Page<T>(List<T> entries, boolean more) {

  /** No page has more entries, since the shortest, {@code "a",} takes four characters. */
  public static final int MOST_ENTRIES = Limits.PAGE_CHARACTERS / 4;

  /** As many entries as fit a reply, and at least one. Later ones are not looked at. */
  public static <T> Page<T> of(Stream<T> all) {
    return of(all, Limits.PAGE_CHARACTERS, Page::characters);
  }

  public static <T> Page<T> of(Stream<T> all, int room, ToIntFunction<T> size) {
    var entries = new ArrayList<T>();
    long used = 0;
    for (Iterator<T> rest = all.iterator(); rest.hasNext(); ) {
      T next = rest.next();
      used += size.applyAsInt(next);
      if (used > room && !entries.isEmpty()) {
        return new Page<>(entries, true);
      }
      entries.add(next);
    }
    return new Page<>(entries, false);
  }

  /** What a value adds to a list. */
  public static int characters(Object value) {
    return Json.bytes(value).length + 1;
  }

  /** Names the last entry, if there are more. */
  public @Nullable String nextCursor(Function<T, String> name) {
    return more ? name.apply(entries.getLast()) : null;
  }
}
