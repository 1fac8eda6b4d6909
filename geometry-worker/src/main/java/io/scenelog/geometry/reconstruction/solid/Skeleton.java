package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.solid.RegionTopology.Chain;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.solid.curve.Arc;
import io.scenelog.geometry.reconstruction.solid.edge.Course;
import io.scenelog.geometry.reconstruction.solid.edge.Meeting;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import io.scenelog.geometry.reconstruction.solid.face.Border;
import io.scenelog.geometry.reconstruction.solid.face.Vertex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The vertices and the edges between the tiles, each made once for all its faces. */
final class Skeleton {
  /** The cosine of the angle by which an exported border turns where it is not one curve. */
  private static final double KINK = Math.cos(Math.toRadians(50));

  private final Tiling tiling;
  private final CleanMesh mesh;
  private final Restraint[] restraints;
  private final Tolerances tolerances;
  private final RegionTopology topology;
  private final List<Chain> chains;

  /** By chain. Only free and collapsed ones have a meeting, and collapsed ones have no border. */
  private final @Nullable Meeting[] meetings;

  private final @Nullable Border[] borders;
  private final DisjointSets merged;
  private Vertex[] vertices;

  /** The restraints are by half-edge. */
  Skeleton(Tiling tiling, Restraint[] restraints, Tolerances tolerances) {
    this.tiling = tiling;
    this.mesh = tiling.mesh();
    this.restraints = restraints;
    this.tolerances = tolerances;
    this.topology = new RegionTopology(mesh, tiling.labels(), tiling.count(), this::breaksBorder);
    this.chains = topology.chains();
    this.meetings = new Meeting[chains.size()];
    this.borders = new Border[chains.size()];
    this.merged = new DisjointSets(topology.cornerCount());
    Arrays.parallelSetAll(meetings, chain -> meeting(chains.get(chain)));
    this.vertices = solveCorners();
    if (collapseShortEdges()) {
      this.vertices = solveCorners();
    }
    Arrays.parallelSetAll(borders, this::border);
  }

  RegionTopology topology() {
    return topology;
  }

  /** The loops around a tile that have not collapsed. */
  List<List<Border.Side>> loops(int tile) {
    List<List<Border.Side>> loops = new ArrayList<>();
    for (List<RegionTopology.Side> loop : topology.loops(tile)) {
      List<Border.Side> sides = new ArrayList<>();
      for (RegionTopology.Side side : loop) {
        Border border = borders[side.chain()];
        if (border != null) {
          sides.add(new Border.Side(border, side.reversed()));
        }
      }
      if (!sides.isEmpty()) {
        loops.add(sides);
      }
    }
    return loops;
  }

  /** Where a side starts, in a loop that has corners. */
  Vec3 start(RegionTopology.Side side) {
    Chain chain = chains.get(side.chain());
    return vertex(side.reversed() ? chain.end() : chain.start()).point();
  }

  Restraint restraint(Chain chain) {
    return Arrays.stream(chain.halfEdges())
        .mapToObj(this::restraint)
        .max(Comparator.naturalOrder())
        .orElseThrow();
  }

  /** Whether a chain is within the blur of its corners, both as meshed and as solved. */
  boolean isShort(Chain chain) {
    return chain.start() != RegionTopology.NONE
        && Course.length(topology.points(chain)) < 2 * tolerances.reach()
        && vertex(chain.start()).point().distance(vertex(chain.end()).point())
            < tolerances.reach() / 2;
  }

  private Restraint restraint(int half) {
    boolean besideFacet =
        tiling.support(tiling.tileOf(half / 3)) == null
            || tiling.support(tiling.tileOf(mesh.across(half))) == null;
    return besideFacet ? Restraint.TRACED : restraints[half];
  }

  /** Whether a vertex with just two borders must be a corner. */
  private boolean breaksBorder(int vertex) {
    int[] ways =
        Arrays.stream(mesh.leaving().members(vertex))
            .filter(half -> tiling.tileOf(half / 3) != tiling.tileOf(mesh.across(half)))
            .toArray();
    return restraint(ways[0]) == Restraint.TRACED
        || restraint(ways[1]) == Restraint.TRACED
        || (!tolerances.scan()
            && -mesh.along(ways[0]).unit().dot(mesh.along(ways[1]).unit()) < KINK);
  }

  private @Nullable Meeting meeting(Chain chain) {
    Support left = tiling.support(chain.left());
    Support right = tiling.support(chain.right());
    return left == null || right == null || restraint(chain).compareTo(Restraint.PINNED) >= 0
        ? null
        : Meeting.along(topology.points(chain), left, right, tolerances);
  }

  private Vertex vertex(int corner) {
    return vertices[merged.find(corner)];
  }

  private Vertex[] solveCorners() {
    int[] cornerOfEnd = new int[2 * chains.size()];
    Arrays.setAll(
        cornerOfEnd,
        end ->
            cornerAt(end) == RegionTopology.NONE
                ? RegionTopology.NONE
                : merged.find(cornerAt(end)));
    Buckets ends = Buckets.of(cornerOfEnd, topology.cornerCount());
    Vertex[] solved = new Vertex[ends.count()];
    Arrays.parallelSetAll(
        solved,
        corner -> new Vertex(ends.size(corner) == 0 ? Vec3.ZERO : solve(ends.members(corner))));
    return solved;
  }

  /** End 2c is the start of chain c, and the next one its end. */
  private int cornerAt(int end) {
    return end % 2 == 0 ? chains.get(end / 2).start() : chains.get(end / 2).end();
  }

  private Vec3 solve(int[] ends) {
    int[] corners = Arrays.stream(ends).map(this::cornerAt).distinct().toArray();
    Vec3 meshed =
        Arrays.stream(corners)
            .map(topology::vertex)
            .mapToObj(mesh::point)
            .reduce(Vec3.ZERO, Vec3::plus)
            .times(1. / corners.length);
    List<Meeting> free =
        Arrays.stream(ends).mapToObj(end -> meetings[end / 2]).filter(Objects::nonNull).toList();
    if (free.size() == ends.length) {
      return Meeting.of(free).nearest(meshed);
    }
    List<Support> supports =
        Arrays.stream(ends)
            .mapToObj(end -> chains.get(end / 2))
            .flatMap(
                chain -> Stream.of(tiling.support(chain.left()), tiling.support(chain.right())))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return supports.size() == 1
        ? meshed.minus(
            supports.getFirst().normal(meshed).times(supports.getFirst().distance(meshed)))
        : meshed;
  }

  /** Four faces that meet in a point come out of a scan with a short edge between two of them. */
  private boolean collapseShortEdges() {
    List<Chain> collapsing =
        IntStream.range(0, chains.size())
            .filter(chain -> meetings[chain] != null)
            .mapToObj(chains::get)
            .filter(
                chain ->
                    isShort(chain) && (restraint(chain) == Restraint.COLLAPSED || vanishes(chain)))
            .toList();
    collapsing.forEach(chain -> merged.join(chain.start(), chain.end()));
    return !collapsing.isEmpty();
  }

  private boolean vanishes(Chain chain) {
    Vec3 solved = vertex(chain.end()).point().minus(vertex(chain.start()).point());
    Vec3 meshed =
        mesh.point(topology.vertex(chain.end())).minus(mesh.point(topology.vertex(chain.start())));
    return solved.length() < 2 * tolerances.noise() || solved.dot(meshed) < 0;
  }

  private @Nullable Border border(int index) {
    Chain chain = chains.get(index);
    Meeting meeting = meetings[index];
    List<Vec3> points = topology.points(chain);
    if (chain.start() == RegionTopology.NONE) {
      Vec3 start = meeting == null ? points.getFirst() : meeting.nearest(points.getFirst());
      return Border.ring(index, arc(new Course(points, start, start, tolerances), meeting));
    }
    Vertex start = vertex(chain.start());
    Vertex end = vertex(chain.end());
    if (start.equals(end) && meeting != null && isShort(chain)) {
      return null;
    }
    Arc arc =
        meeting == null && points.size() == 2
            ? Arc.between(start.point(), end.point())
            : arc(new Course(points, start.point(), end.point(), tolerances), meeting);
    return new Border(index, arc, start, end);
  }

  private static Arc arc(Course course, @Nullable Meeting meeting) {
    return meeting == null ? course.asMeshed() : course.on(meeting);
  }
}
