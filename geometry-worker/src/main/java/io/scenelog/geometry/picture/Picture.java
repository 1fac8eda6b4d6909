package io.scenelog.geometry.picture;

import io.scenelog.contracts.annotation.Drawing;
import io.scenelog.contracts.preview.Sheet;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.raster.Figure;
import java.util.List;
import java.util.Optional;

/**
 * All that goes on one sheet.
 *
 * @param section a plane; what lies on the side of its direction is taken away
 */
public record Picture(
    List<Figure> figures,
    Sheet sheet,
    Optional<Datum> section,
    List<Drawing> drawings,
    List<Card> cards,
    List<Tag> tags,
    Optional<Legend> legend) {
  /**
   * Words on a card that points at figures.
   *
   * @param figures by their index; a plain card is left out unless one of them shows
   */
  public record Card(String text, Tone tone, List<Integer> figures) {}

  public enum Tone {
    PLAIN,
    INFO,
    WARNING
  }

  /** A short text at a point, left out if that point is hidden. The first get the best places. */
  public record Tag(String text, Vec3 point) {}
}
