package io.scenelog.contracts.action;

import io.scenelog.contracts.view.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a view's viewers have said of one revision.
 *
 * @param viewers how many are watching
 * @param reason why one of them failed
 */
public record Acknowledgement(Status status, int viewers, @Nullable String reason) {
  /** {@code APPLIED} only when a viewer has said so. */
  public enum Status {
    APPLIED,
    FAILED,
    PENDING,
    NO_VIEWER
  }

  public static Acknowledgement of(long revision, List<Viewer> watching) {
    if (watching.stream()
        .anyMatch(viewer -> viewer.applied() >= revision && viewer.failed() < revision)) {
      return new Acknowledgement(Status.APPLIED, watching.size(), null);
    }
    return watching.stream()
        .filter(viewer -> viewer.failed() >= revision)
        .findFirst()
        .map(viewer -> new Acknowledgement(Status.FAILED, watching.size(), viewer.reason()))
        .orElseGet(
            () ->
                new Acknowledgement(
                    watching.isEmpty() ? Status.NO_VIEWER : Status.PENDING, watching.size(), null));
  }
}
