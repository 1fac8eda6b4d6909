package io.scenelog.geometry.kernel;

import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What OCCT's analyzer finds wrong with a shape. */
public final class Faults {
  /**
   * One finding.
   *
   * @param status a name of {@code BRepCheck_Status}, without its prefix
   * @param element none if a shell or a solid has it
   */
  public record Fault(String status, @Nullable Element element) {}

  private Faults() {}

  @SuppressWarnings("EnumOrdinal") // The bridge lists the kinds in the same order.
  public static List<Fault> of(Brep shape) {
    var packet = new Packet(analyze(shape.handle()));
    return packet.nextList(
        () -> {
          String status = packet.nextText().strip().replace("BRepCheck_", "");
          int kind = packet.nextInt();
          int index = packet.nextInt();
          return new Fault(
              status, kind < 0 ? null : new Element(ElementKind.values()[kind], index));
        });
  }

  private static native byte[] analyze(long shape);
}
