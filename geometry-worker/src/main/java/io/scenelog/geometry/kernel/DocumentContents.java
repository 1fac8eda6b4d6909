package io.scenelog.geometry.kernel;

import io.scenelog.contracts.manifest.Rgba;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a reader put into a {@link Document}.
 *
 * @param products each after all those that it places
 */
public record DocumentContents(List<Listed> products, List<Placed> roots) {
  /** OCCT holds colours as linear floats, so digits past these are its noise. */
  private static final double COLOR_STEPS = 1e6;

  /**
   * A product as its author saw it.
   *
   * @param knownValid whether its shape has passed a check on the way
   * @param shape its own faces, if it has any
   * @param faceColors one entry for each of those faces
   */
  public record Listed(
      String name,
      Optional<Rgba> color,
      boolean knownValid,
      @Nullable Brep shape,
      List<Optional<Rgba>> faceColors,
      List<Tessellated> tessellated,
      List<Placed> components) {}

  /** A face that has triangles and no surface. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Tessellated(double[] positions, int[] triangles, Optional<Rgba> color) {}

  /** A product, by its index, under the rows of a 3 by 4 matrix. */
  public record Placed(int product, double[] rows, Optional<Rgba> color) {}

  public static DocumentContents of(Document document) {
    var packet = new Packet(document.listing());
    var products = new ArrayList<Listed>();
    while (packet.nextFlag()) {
      products.add(product(packet, document.scope()));
    }
    return new DocumentContents(products, components(packet));
  }

  private static Listed product(Packet packet, Scope scope) {
    String name = packet.nextText();
    Optional<Rgba> color = color(packet);
    boolean knownValid = packet.nextFlag();
    long shape = packet.nextHandle();
    return new Listed(
        name,
        color,
        knownValid,
        shape == 0 ? null : scope.adopt(shape),
        shape == 0 ? List.of() : packet.nextList(() -> color(packet)),
        packet.nextList(
            () -> new Tessellated(packet.nextDoubleArray(), packet.nextIntArray(), color(packet))),
        components(packet));
  }

  private static List<Placed> components(Packet packet) {
    return packet.nextList(
        () -> new Placed(packet.nextInt(), packet.nextDoubles(12), color(packet)));
  }

  private static Optional<Rgba> color(Packet packet) {
    if (!packet.nextFlag()) {
      return Optional.empty();
    }
    double[] channels = packet.nextDoubles(4);
    Arrays.setAll(
        channels, i -> Math.round(Math.clamp(channels[i], 0, 1) * COLOR_STEPS) / COLOR_STEPS);
    return Optional.of(Rgba.of(channels));
  }
}
