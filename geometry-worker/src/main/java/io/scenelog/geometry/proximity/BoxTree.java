package io.scenelog.geometry.proximity;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** A hierarchy of boxes around numbered items, split along a space-filling curve. */
public final class BoxTree {
  private static final int LEAF_ITEMS = 4;
  private static final int ITEM_BITS = 24;
  private static final int AXIS_BITS = 13;

  /** Six numbers for each node: the least x, y and z, and the greatest. The root is node 0. */
  private double[] boxes;

  /** Two for each node. A leaf has its range of keys, and any other its second child and -1. */
  private int[] links;

  private int nodes;
  private final long[] keys;

  /** Is shown the items of two trees that may be near each other. */
  public interface PairVisitor {
    /** Items that are farther apart than this are passed over. It may shrink. */
    double reach();

    void visit(int item, int otherItem);
  }

  /** Says how far a box is from whatever is searched for, in any measure. */
  interface Remoteness {
    double of(double[] boxes, int at);
  }

  /** Takes at least one item. */
  public BoxTree(int items, IntFunction<Bounds> boxOf, Bounds all) {
    keys = new long[items];
    Vec3 size = all.size();
    double cells =
        ((1 << AXIS_BITS) - 1)
            / Math.max(Math.max(size.x(), size.y()), Math.max(size.z(), Double.MIN_NORMAL * 1e6));
    Arrays.parallelSetAll(
        keys,
        item ->
            placeOnCurve(boxOf.apply(item).center().minus(all.min()).times(cells)) << ITEM_BITS
                | item);
    Arrays.parallelSort(keys);
    boxes = new double[6 * (items / 2 + 1)];
    links = new int[boxes.length / 3];
    build(0, items, boxOf);
  }

  /** Shows the visitor pairs of items, the nearest boxes first. */
  public void pairs(BoxTree other, Placement otherToThis, PairVisitor visitor) {
    var descent = new Descent(other, otherToThis.rows(), otherToThis.inverse().rows(), visitor);
    descent.visit(0, 0, descent.gap(0, 0));
  }

  /** Shows items whose boxes are within a limit, which may shrink, the nearest boxes first. */
  void search(Remoteness remoteness, DoubleSupplier limit, IntConsumer visitor) {
    search(0, remoteness.of(boxes, 0), remoteness, limit, visitor);
  }

  private void search(
      int node, double far, Remoteness remoteness, DoubleSupplier limit, IntConsumer visitor) {
    if (far > limit.getAsDouble()) {
      return;
    }
    if (leaf(node)) {
      for (int at = links[2 * node]; at < links[2 * node + 1]; at++) {
        visitor.accept(item(at));
      }
      return;
    }
    int second = links[2 * node];
    double toFirst = remoteness.of(boxes, 6 * (node + 1));
    double toSecond = remoteness.of(boxes, 6 * second);
    boolean inOrder = toFirst <= toSecond;
    search(inOrder ? node + 1 : second, inOrder ? toFirst : toSecond, remoteness, limit, visitor);
    search(inOrder ? second : node + 1, inOrder ? toSecond : toFirst, remoteness, limit, visitor);
  }

  private final class Descent {
    private final BoxTree other;
    private final double[] toThis;
    private final double[] toOther;
    private final PairVisitor visitor;

    Descent(BoxTree other, double[] toThis, double[] toOther, PairVisitor visitor) {
      this.other = other;
      this.toThis = toThis;
      this.toOther = toOther;
      this.visitor = visitor;
    }

    void visit(int node, int otherNode, double gap) {
      if (gap > visitor.reach()) {
        return;
      }
      if (leaf(node) && other.leaf(otherNode)) {
        for (int at = links[2 * node]; at < links[2 * node + 1]; at++) {
          for (int to = other.links[2 * otherNode]; to < other.links[2 * otherNode + 1]; to++) {
            visitor.visit(item(at), other.item(to));
          }
        }
      } else if (other.leaf(otherNode) || (!leaf(node) && girth(node) > other.girth(otherNode))) {
        visitBoth(node + 1, otherNode, links[2 * node], otherNode);
      } else {
        visitBoth(node, otherNode + 1, node, other.links[2 * otherNode]);
      }
    }

    private void visitBoth(int one, int oneOther, int two, int twoOther) {
      double first = gap(one, oneOther);
      double second = gap(two, twoOther);
      if (first <= second) {
        visit(one, oneOther, first);
        visit(two, twoOther, second);
      } else {
        visit(two, twoOther, second);
        visit(one, oneOther, first);
      }
    }

    /** No more than the distance between two nodes' boxes. */
    double gap(int node, int otherNode) {
      return Math.sqrt(
          Math.max(
              squaredGap(boxes, 6 * node, other.boxes, 6 * otherNode, toThis),
              squaredGap(other.boxes, 6 * otherNode, boxes, 6 * node, toOther)));
    }
  }

  /** Between one box and the box around another that a matrix has moved. */
  private static double squaredGap(double[] still, int at, double[] moved, int from, double[] m) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++) {
      double low = m[4 * axis + 3];
      double high = low;
      for (int column = 0; column < 3; column++) {
        double factor = m[4 * axis + column];
        low += factor * moved[from + column + (factor < 0 ? 3 : 0)];
        high += factor * moved[from + column + (factor < 0 ? 0 : 3)];
      }
      double gap =
          low > still[at + 3 + axis] ? low - still[at + 3 + axis] : still[at + axis] - high;
      sum += gap > 0 ? gap * gap : 0;
    }
    return sum;
  }

  private void build(int from, int to, IntFunction<Bounds> boxOf) {
    int node = nodes++;
    if (2 * node == links.length) {
      boxes = Arrays.copyOf(boxes, 2 * boxes.length);
      links = Arrays.copyOf(links, 2 * links.length);
    }
    Bounds box;
    if (to - from <= LEAF_ITEMS) {
      links[2 * node] = from;
      links[2 * node + 1] = to;
      box = boxOf.apply(item(from));
      for (int at = from + 1; at < to; at++) {
        box = box.union(boxOf.apply(item(at)));
      }
    } else {
      long differing = Long.highestOneBit(keys[from] ^ keys[to - 1]);
      int found = Arrays.binarySearch(keys, from, to, keys[to - 1] & -differing);
      int split = found < 0 ? -found - 1 : found;
      build(from, split, boxOf);
      int second = nodes;
      build(split, to, boxOf);
      links[2 * node] = second;
      links[2 * node + 1] = -1;
      box = box(node + 1).union(box(second));
    }
    System.arraycopy(box.min().toArray(), 0, boxes, 6 * node, 3);
    System.arraycopy(box.max().toArray(), 0, boxes, 6 * node + 3, 3);
  }

  Bounds box(int node) {
    return new Bounds(Vec3.at(boxes, 6 * node), Vec3.at(boxes, 6 * node + 3));
  }

  private double girth(int node) {
    int at = 6 * node;
    return boxes[at + 3]
        + boxes[at + 4]
        + boxes[at + 5]
        - boxes[at]
        - boxes[at + 1]
        - boxes[at + 2];
  }

  private boolean leaf(int node) {
    return links[2 * node + 1] >= 0;
  }

  private int item(int at) {
    return (int) keys[at] & (1 << ITEM_BITS) - 1;
  }

  /** Interleaves the bits of a cell's three numbers. */
  private static long placeOnCurve(Vec3 cell) {
    return Long.expand((long) cell.x(), 0x1249249249L)
        | Long.expand((long) cell.y(), 0x1249249249L << 1)
        | Long.expand((long) cell.z(), 0x1249249249L << 2);
  }
}
