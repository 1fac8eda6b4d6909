package io.scenelog.geometry.kernel;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Keeps track of the faces that an operation leaves as they were, which need no second check. */
public final class Soundness {
  private final Set<Long> known = new HashSet<>();

  /** Notes the faces of valid shapes, which the operation must not have touched yet. */
  public Soundness(List<Brep> inputs) {
    inputs.forEach(input -> known.addAll(fingerprintsOf(input)));
  }

  /** The faces of the operation's result that are new, or have changed in any way. */
  public int[] doubtfulFaces(Brep result) {
    List<Long> faces = fingerprintsOf(result);
    return IntStream.range(0, faces.size()).filter(i -> !known.contains(faces.get(i))).toArray();
  }

  /** Whether a shape is valid, given that all its faces but these are. */
  public static boolean valid(Brep shape, int[] doubtfulFaces) {
    return check(shape.handle(), doubtfulFaces);
  }

  private static List<Long> fingerprintsOf(Brep shape) {
    var packet = new Packet(fingerprints(shape.handle()));
    return packet.nextList(packet::nextHandle);
  }

  private static native byte[] fingerprints(long shape);

  private static native boolean check(long shape, int[] doubtfulFaces);
}
