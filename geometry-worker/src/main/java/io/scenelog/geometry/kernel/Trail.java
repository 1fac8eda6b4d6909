package io.scenelog.geometry.kernel;

import io.scenelog.contracts.selection.ElementKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;

/** OCCT's history of the operations on this thread, from its opening until its scope closes. */
public final class Trail {
  private final Scope scope;
  private final long handle;
  private final int inputs;

  public Trail(Scope scope, List<Brep> inputs) {
    this.scope = scope;
    this.inputs = inputs.size();
    handle = open(Brep.handles(inputs));
    scope.own(handle);
  }

  /** The descent of the result from each input. */
  public List<Descent> to(Brep result) {
    var packet = new Packet(heirs(scope.checked(handle), result.handle()));
    var descents = new ArrayList<Descent>();
    for (int input = 0; input < inputs; input++) {
      var heirs = new EnumMap<ElementKind, List<int[]>>(ElementKind.class);
      for (ElementKind kind : ElementKind.values()) {
        heirs.put(kind, packet.nextList(packet::nextIntArray));
      }
      descents.add(new Descent(heirs));
    }
    return descents;
  }

  private static native long open(long[] inputs);

  private static native byte[] heirs(long trail, long result);
}
