package io.scenelog.geometry.raster;

import io.scenelog.contracts.manifest.Rgba;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/**
 * A figure's surface.
 *
 * @param color gives the opacity, and the colour wherever the pattern does not
 */
public record Paint(Rgba color, double roughness, double metallic, Pattern pattern) {
  public sealed interface Pattern {}

  public record Plain() implements Pattern {}

  /** Gives each triangle its colour, as {@link Rgb} packs it. */
  public record ByTriangle(IntUnaryOperator colors) implements Pattern {}

  /** Gives each vertex its place on {@link Rgb#ramp}, from 0 to 1. */
  public record ByVertex(IntToDoubleFunction shares) implements Pattern {}

  /** With no highlight to pass for a colour. */
  public static Paint matt(Rgba color, Pattern pattern) {
    return new Paint(color, 1, 0, pattern);
  }
}
