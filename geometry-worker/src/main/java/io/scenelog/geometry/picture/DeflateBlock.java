package io.scenelog.geometry.picture;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A block of RFC 1951 that ends on a byte, so that blocks can be joined. It holds literals, and
 * repeats of the last few bytes. Its code is always the same, and favours bytes near zero.
 */
final class DeflateBlock {
  private static final int END = 256;
  private static final int SYMBOLS = 286;
  private static final int LONGEST_MATCH = 258;
  private static final int DYNAMIC_CODES = 2;

  /** The order in which a header lists the codes of code lengths. */
  private static final int[] HEADER_ORDER = {
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15
  };

  private static final int[] LENGTHS = codeLengths();
  private static final int[] CODES = canonicalCodes();

  private final int period;
  private byte[] bytes = new byte[1 << 14];
  private int size;
  private long pending;
  private int pendingBits;

  /** Takes the bytes in what is repeated: three or four. */
  DeflateBlock(int period) {
    this.period = period;
    put(DYNAMIC_CODES << 1, 3);
    put(SYMBOLS - 257, 5);
    put(period - 1, 5);
    put(HEADER_ORDER.length - 4, 4);
    // Each length is then written as itself, in four bits.
    Arrays.stream(HEADER_ORDER).forEach(length -> put(length < 16 ? 4 : 0, 3));
    Arrays.stream(LENGTHS).forEach(length -> put(reversed(length, 4), 4));
    // Two distances of one bit make a whole code. The period is the second.
    for (int distance = 1; distance <= period; distance++) {
      put(reversed(distance == 1 || distance == period ? 1 : 0, 4), 4);
    }
  }

  void literal(int value) {
    put(CODES[value], LENGTHS[value]);
  }

  /** Repeats the last period so many times. */
  void repeat(int times) {
    int most = LONGEST_MATCH / period;
    for (int left = times; left > 0; left -= most) {
      match(period * Math.min(left, most));
    }
  }

  /** An empty stored block follows, which pads the stream to a byte. */
  void end(boolean last) {
    literal(END);
    put(last ? 1 : 0, 3);
    put(0, -pendingBits & 7);
    put(0, 16);
    put(0xFFFF, 16);
    drain(pendingBits / 8);
  }

  void writeTo(ByteArrayOutputStream stream) {
    stream.write(bytes, 0, size);
  }

  private void match(int length) {
    if (length == LONGEST_MATCH) {
      literal(SYMBOLS - 1);
    } else {
      // Four symbols share each doubling of the length, and extra bits tell the rest.
      int beyond = length - 3;
      int extraBits = Math.max(0, Integer.SIZE - 3 - Integer.numberOfLeadingZeros(beyond));
      literal(END + 1 + 4 * extraBits + (beyond >> extraBits));
      put(beyond & ((1 << extraBits) - 1), extraBits);
    }
    put(1, 1);
  }

  private void put(int value, int bits) {
    pending |= (long) value << pendingBits;
    pendingBits += bits;
    if (pendingBits >= Integer.SIZE) {
      drain(Integer.BYTES);
    }
  }

  private void drain(int count) {
    if (size + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
    for (int i = 0; i < count; i++) {
      bytes[size + i] = (byte) (pending >> (8 * i));
    }
    size += count;
    pending >>>= 8 * count;
    pendingBits -= 8 * count;
  }

  /** Huffman's, for weights that are even enough to keep within the format's 15 bits. */
  private static int[] codeLengths() {
    record Tree(int weight, List<Integer> symbols) {}
    var trees = new PriorityQueue<>(Comparator.comparingInt(Tree::weight));
    for (int symbol = 0; symbol < SYMBOLS; symbol++) {
      int rank = symbol < END ? Math.abs((byte) symbol) : 4 + (symbol - END) / 2;
      trees.add(new Tree(2 + 1600 / (1 + rank * (2 + rank / 6)), List.of(symbol)));
    }
    int[] lengths = new int[SYMBOLS];
    while (trees.size() > 1) {
      Tree one = trees.remove();
      Tree other = trees.remove();
      List<Integer> both = Stream.concat(one.symbols().stream(), other.symbols().stream()).toList();
      both.forEach(symbol -> lengths[symbol]++);
      trees.add(new Tree(one.weight() + other.weight(), both));
    }
    return lengths;
  }

  private static int[] canonicalCodes() {
    int[] codes = new int[SYMBOLS];
    int next = 0;
    for (int length = 1; length <= IntStream.of(LENGTHS).max().orElseThrow(); length++) {
      next *= 2;
      for (int symbol = 0; symbol < SYMBOLS; symbol++) {
        if (LENGTHS[symbol] == length) {
          codes[symbol] = reversed(next++, length);
        }
      }
    }
    return codes;
  }

  /** A code goes into the stream with its highest bit first. */
  private static int reversed(int code, int bits) {
    return Integer.reverse(code) >>> (Integer.SIZE - bits);
  }
}
