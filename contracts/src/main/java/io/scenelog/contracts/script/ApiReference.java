package io.scenelog.contracts.script;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The script API's declarations, cut into categories at their region marks. */
public final class ApiReference {
  private static final Pattern REGION =
      Pattern.compile("// #region (\\w+)\\R(.*?)// #endregion", Pattern.DOTALL);
  private static final Map<String, String> CATEGORIES = read();

  private ApiReference() {}

  public static List<String> categories() {
    return List.copyOf(CATEGORIES.keySet());
  }

  /** One category, or all. */
  public static String of(@Nullable String category) {
    if (category == null || category.equalsIgnoreCase("all")) {
      return String.join("\n", CATEGORIES.values());
    }
    String text = CATEGORIES.get(category.toLowerCase(Locale.ROOT));
    if (text == null) {
      throw new Refusal(
          ErrorCode.NOT_FOUND,
          "There is no category '%s'. Leave it out, or choose one of: %s.",
          category,
          String.join(", ", categories()));
    }
    return text;
  }

  private static Map<String, String> read() {
    try (InputStream file = ApiReference.class.getResourceAsStream("scenelog.d.ts")) {
      var categories = new LinkedHashMap<String, String>();
      REGION
          .matcher(new String(Objects.requireNonNull(file).readAllBytes(), StandardCharsets.UTF_8))
          .results()
          .forEach(region -> categories.put(region.group(1), region.group(2)));
      return categories;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
