package io.scenelog.contracts.manifest;

import io.scenelog.contracts.error.Refusal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A change of appearance. What is null stays as it is. */
public record Restyle(
    @Nullable Tint color,
    @Nullable Double opacity,
    @Nullable Double roughness,
    @Nullable Double metallic) {
  public Restyle {
    checkShare("opacity", opacity);
    checkShare("roughness", roughness);
    checkShare("metallic", metallic);
  }

  /** A new colour paints the whole body, and {@code opacity} wins over the colour's alpha. */
  public Appearance applyTo(Appearance old) {
    Rgba painted = color == null ? old.color() : color.over(old.color());
    return new Appearance(
        opacity == null ? painted : painted.withAlpha(opacity),
        Objects.requireNonNullElse(roughness, old.roughness()),
        Objects.requireNonNullElse(metallic, old.metallic()),
        color == null ? old.faceColors() : null);
  }

  private static void checkShare(String name, @Nullable Double value) {
    if (value != null) {
      Refusal.check(value >= 0 && value <= 1, "%s runs from 0 to 1, but is %s.", name, value);
    }
  }
}
