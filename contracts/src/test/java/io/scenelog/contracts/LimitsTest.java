package io.scenelog.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final Pattern ROW =
      Pattern.compile("(?m)^\\|[^|]+\\| ([\\d,]+)(?: ([KMG])iB)? \\|[^|]+\\| `(\\w+)` \\|$");

  @Test
  void theManualsTableHasEveryLimitWithItsValue() throws IOException, IllegalAccessException {
    var declared = new TreeMap<String, Long>();
    for (Field limit : Limits.class.getFields()) {
      declared.put(limit.getName(), limit.getLong(null));
    }
    Path page = Path.of(System.getProperty("scenelog.root"), "docs/limits.md");
    assertThat(
            ROW.matcher(Files.readString(page))
                .results()
                .collect(Collectors.toMap(row -> row.group(3), LimitsTest::value)))
        .containsExactlyInAnyOrderEntriesOf(declared);
  }

  private static long value(MatchResult row) {
    int power = row.group(2) == null ? 0 : 1 + "KMG".indexOf(row.group(2));
    return Long.parseLong(row.group(1).replace(",", "")) << (10 * power);
  }
}
