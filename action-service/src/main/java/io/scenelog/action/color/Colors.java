package io.scenelog.action.color;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.schema.Excerpt;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Resolves free-form colours. */
public final class Colors {
  private static final Pattern HEX = Pattern.compile("#\\p{XDigit}{6}");

  private Colors() {}

  /** The colour that the words describe, or a refusal. */
  public static Rgba resolve(String words) {
    Refusal.check(
        HEX.matcher(words).matches(),
        "'%s' is no colour that Scenelog knows. Try a hex code such as #b5a642.",
        Excerpt.of(words));
    int rgb = HexFormat.fromHexDigits(words.substring(1));
    return new Rgba((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1);
  }
}
