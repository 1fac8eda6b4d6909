package io.scenelog.geometry.selection;

import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.selection.FindElements;
import io.scenelog.contracts.selection.SelectTopology;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.kernel.Transforms;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers {@code select_topology}. The filter narrows, the selector picks, and near sorts. */
public final class Finding {
  private static final double SAME_RADIUS = 1e-3;
  private static final double SAME_DISTANCE = 1e-6;
  private static final double SAME_NORMAL = Math.cos(Math.toRadians(1));

  private Finding() {}

  public static SelectTopology.Result find(FindElements job, Workbench bench) {
    Selector selector = job.selector() == null ? all -> all : Selector.parse(job.selector());
    SelectTopology.Filter filter = job.filter();
    try (var scope = new Scope()) {
      Brep shape =
          Transforms.located(
              bench.load(job.geometry().shape()).open(scope), job.geometry().placement());
      Predicate<Feature> fits = each -> passes(filter, each);
      if (filter.adjacentTo() != null) {
        Set<Integer> neighbours = neighbours(shape, filter.adjacentTo().element(), job.kind());
        fits = fits.and(each -> neighbours.contains(each.index()));
      }
      List<Feature> all = new Choice.All().among(Topology.describe(shape, job.kind()), "");
      List<Feature> found = selector.among(Selector.where(fits).among(all));
      if (filter.near() != null && !found.isEmpty()) {
        found = nearest(shape, found, filter.near(), job);
      }
      int limit = Objects.requireNonNullElse(job.limit(), SelectTopology.DEFAULT_LIMIT);
      return new SelectTopology.Result(
          found.stream().skip(job.offset()).limit(limit).map(Feature::tidy).toList(), found.size());
    }
  }

  private static boolean passes(SelectTopology.Filter filter, Feature each) {
    return holds(filter.surfaceType(), each.surfaceType(), Object::equals)
        && holds(filter.curveType(), each.curveType(), Object::equals)
        && holds(filter.concave(), each.concave(), Object::equals)
        && holds(filter.minArea(), each.area(), (least, area) -> area >= least)
        && holds(filter.maxArea(), each.area(), (most, area) -> area <= most)
        && holds(filter.radius(), each.radius(), (a, b) -> Math.abs(a - b) <= SAME_RADIUS)
        && holds(filter.normalDirection(), each.normal(), (a, b) -> a.unit().dot(b) > SAME_NORMAL);
  }

  private static <T> boolean holds(@Nullable T wanted, @Nullable T value, BiPredicate<T, T> test) {
    return wanted == null || (value != null && test.test(wanted, value));
  }

  /** Those that bound an element or are bounded by it. Two of a kind meet in a third. */
  private static Set<Integer> neighbours(Brep shape, Element element, ElementKind kind) {
    Topology.element(shape, element);
    Set<Integer> own = Set.of(element.index());
    if (kind != element.kind()) {
      return touching(shape, element.kind(), own, kind);
    }
    ElementKind link = kind == ElementKind.EDGE ? ElementKind.VERTEX : ElementKind.EDGE;
    Set<Integer> found = touching(shape, link, touching(shape, kind, own, link), kind);
    found.removeAll(own);
    return found;
  }

  /** The elements of another kind that bound some elements, or that those bound. */
  public static Set<Integer> touching(
      Brep shape, ElementKind from, Set<Integer> indices, ElementKind to) {
    var found = new TreeSet<Integer>();
    if (from.compareTo(to) <= 0) {
      List<int[]> parts = Topology.boundaries(shape, from, to);
      indices.forEach(index -> IntStream.of(parts.get(index)).forEach(found::add));
    } else {
      List<int[]> owners = Topology.boundaries(shape, to, from);
      IntStream.range(0, owners.size())
          .filter(owner -> IntStream.of(owners.get(owner)).anyMatch(indices::contains))
          .forEach(found::add);
    }
    return found;
  }

  /** Only elements whose boxes could hold one of the nearest are measured. */
  private static List<Feature> nearest(
      Brep shape, List<Feature> all, Vec3 point, FindElements job) {
    long count = job.limit() == null ? 1 : (long) job.offset() + job.limit();
    List<Bounds> boxes = Topology.boxes(shape, job.kind());
    double reach =
        all.stream()
            .map(each -> boxes.get(each.index()))
            .mapToDouble(box -> box.center().distance(point) + box.diagonal() / 2)
            .sorted()
            .limit(count)
            .max()
            .orElseThrow();
    List<Feature> close =
        Selector.where(each -> gap(boxes.get(each.index()), point) <= reach + SAME_DISTANCE)
            .among(all);
    int[] indices = close.stream().mapToInt(Feature::index).toArray();
    double[] distances = Topology.distances(shape, job.kind(), indices, point);
    double least = Arrays.stream(distances).min().orElseThrow();
    return IntStream.range(0, distances.length)
        .filter(i -> job.limit() != null || distances[i] <= least + SAME_DISTANCE)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> distances[i]))
        .limit(job.limit() == null ? distances.length : count)
        .map(close::get)
        .toList();
  }

  private static double gap(Bounds box, Vec3 point) {
    return point.distance(point.max(box.min()).min(box.max()));
  }
}
