package io.scenelog.geometry.selection;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.inspection.Metrics.TopologyCounts;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Fate;
import io.scenelog.contracts.selection.FollowElements;
import io.scenelog.contracts.selection.FollowElements.Heirs;
import io.scenelog.contracts.selection.FollowElements.Reshaping;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Descent;
import io.scenelog.geometry.kernel.Transforms;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows elements through one edit after another: by OCCT's history, else by their geometry. */
public final class Following {
  private static final Heirs LOST = new Heirs(List.of(), Fate.LOST);

  private final Reshaping edit;
  private final Workbench bench;
  private final @Nullable Descent descent;
  private final Map<ElementKind, List<Likeness>> likenesses = new EnumMap<>(ElementKind.class);

  private Following(Reshaping edit, Workbench bench) {
    this.edit = edit;
    this.bench = bench;
    descent =
        edit.descent() == null
            ? null
            : Json.read(bench.blobs().read(edit.descent()), Descent.class);
  }

  public static FollowElements.Result follow(FollowElements job, Workbench bench) {
    TopologyCounts counts = bench.gauge().counts(bench.load(job.start().shape()));
    var heirs = new ArrayList<Heirs>();
    for (Element element : job.elements()) {
      int count =
          switch (element.kind()) {
            case FACE -> counts.face();
            case EDGE -> counts.edge();
            case VERTEX -> counts.vertex();
          };
      heirs.add(
          element.index() < count ? new Heirs(List.of(element.index()), Fate.PRESERVED) : LOST);
    }
    for (Reshaping edit : job.edits()) {
      bench.cancellation().check();
      var following = new Following(edit, bench);
      for (int i = 0; i < heirs.size(); i++) {
        heirs.set(i, following.next(job.elements().get(i).kind(), heirs.get(i)));
      }
    }
    return new FollowElements.Result(heirs);
  }

  private Heirs next(ElementKind kind, Heirs soFar) {
    List<Heirs> found =
        soFar.indices().stream().flatMap(index -> of(new Element(kind, index)).stream()).toList();
    if (found.isEmpty()) {
      return LOST;
    }
    List<Integer> indices =
        found.stream().flatMap(heirs -> heirs.indices().stream()).distinct().sorted().toList();
    Fate fate = found.stream().map(Heirs::fate).reduce(soFar.fate(), Fate::then);
    if (fate == Fate.APPROXIMATE) {
      return new Heirs(indices, fate);
    }
    return new Heirs(indices, indices.size() > 1 ? Fate.SPLIT : Fate.PRESERVED);
  }

  /**
   * OCCT's history has gaps, such as the edges that a fillet trims, so what it drops is still
   * looked for on its old carrier. A look-alike is sought only where there is no history at all.
   */
  private Optional<Heirs> of(Element element) {
    List<Integer> recorded = descent == null ? List.of() : descent.of(element).boxed().toList();
    if (!recorded.isEmpty()) {
      return Optional.of(new Heirs(recorded, Fate.PRESERVED));
    }
    List<Likeness> ways = likenesses.computeIfAbsent(element.kind(), this::compare);
    Optional<Heirs> remains = ways.getFirst().remains(element.index());
    return descent != null
        ? remains
        : remains
            .or(() -> ways.getFirst().counterpart(element.index()))
            .or(() -> ways.getLast().counterpart(element.index()));
  }

  /**
   * First where the shapes lie, and then each in its own coordinates, in case it was turned too.
   */
  private List<Likeness> compare(ElementKind kind) {
    var own = new Likeness(side(edit.from(), kind, false), side(edit.to(), kind, false));
    return descent != null || edit.from().placement().equals(edit.to().placement())
        ? List.of(own)
        : List.of(new Likeness(side(edit.from(), kind, true), side(edit.to(), kind, true)), own);
  }

  private Likeness.Side side(Geometry geometry, ElementKind kind, boolean placed) {
    Placement placement = placed ? geometry.placement() : Placement.IDENTITY;
    return bench
        .load(geometry.shape())
        .inspect(shape -> Likeness.Side.of(Transforms.located(shape, placement), kind));
  }
}
