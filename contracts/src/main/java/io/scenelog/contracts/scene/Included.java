package io.scenelog.contracts.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of the lists that {@code get_scene} adds when asked. */
public final class Included {
  private Included() {}

  /** The lists. */
  public enum Kind {
    DESCRIPTIONS,
    GROUPS,
    DOCUMENTS,
    ANIMATIONS,
    ANNOTATIONS,
    PUBLICATIONS
  }

  public record ListedDocument(String documentId, String title, int passages) {}

  public record ListedAnimation(String name, double duration, boolean loop) {}

  public record ListedAnnotation(
      String id, @Nullable Double value, boolean stale, List<String> labels) {}

  public record ListedPublication(
      String publicationId, String title, long version, boolean allowDownload) {}
}
