package io.scenelog.scene.merge;

import io.scenelog.contracts.Page;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.history.MergeScene;
import io.scenelog.contracts.history.MergeScene.Side;
import io.scenelog.contracts.manifest.BodyId;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Settles what both sides changed, and keeps the conflicts that nobody has settled. */
final class Choices {
  private static final int SPELT_OUT = 5;

  private record Subject(
      @Nullable BodyId bodyId, @Nullable String item, @Nullable String property) {}

  private final Map<Subject, Side> resolved = new HashMap<>();
  private final @Nullable Side otherwise;
  private final Set<Conflict> open = new LinkedHashSet<>();

  /** Settles nothing. */
  Choices() {
    otherwise = null;
  }

  Choices(MergeScene call) {
    otherwise = call.otherwise();
    for (MergeScene.Resolution one :
        Objects.requireNonNullElse(call.resolutions(), List.<MergeScene.Resolution>of())) {
      resolved.putIfAbsent(new Subject(one.bodyId(), one.item(), one.property()), one.take());
    }
  }

  /**
   * The side that changed a value wins. Where both did, it is the resolution's side, or ours for
   * now.
   */
  <T> T pick(Optional<T> base, T ours, T theirs, Conflict conflict) {
    if (ours.equals(theirs) || base.equals(Optional.of(theirs))) {
      return ours;
    }
    return base.equals(Optional.of(ours)) || takesTheirs(conflict) ? theirs : ours;
  }

  /** The most exact resolution counts. */
  boolean takesTheirs(Conflict conflict) {
    Side side =
        resolved.getOrDefault(
            new Subject(conflict.bodyId(), conflict.item(), conflict.property()),
            resolved.getOrDefault(
                new Subject(conflict.bodyId(), conflict.item(), null), otherwise));
    if (side == null) {
      leaveOpen(conflict);
    }
    return side == Side.THEIRS;
  }

  void leaveOpen(Conflict conflict) {
    open.add(conflict);
  }

  List<Conflict> open() {
    return List.copyOf(open);
  }

  /** Refuses, with the way out, unless every conflict is settled. */
  void refuseOpen(String wayOut) {
    if (open.isEmpty()) {
      return;
    }
    String first =
        open.stream()
            .limit(SPELT_OUT)
            .map(
                conflict ->
                    "%s of '%s'"
                        .formatted(
                            conflict.property(),
                            conflict.bodyId() == null ? conflict.item() : conflict.bodyId()))
            .collect(Collectors.joining(", "));
    throw new Refusal(
            ErrorCode.CONFLICT,
            "Changed on both sides: %s%s. %s",
            first,
            open.size() > SPELT_OUT ? ", and " + (open.size() - SPELT_OUT) + " more" : "",
            wayOut)
        .with("conflicts", Page.of(open.stream()).entries())
        .with("totalConflicts", open.size());
  }
}
