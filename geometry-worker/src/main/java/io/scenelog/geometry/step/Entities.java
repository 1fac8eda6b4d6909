package io.scenelog.geometry.step;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.StepShape;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The data section of a file that is being written. Entities go by reference, such as "#7". */
final class Entities {
  /** A shape's entities, with numbers that follow {@code before}. */
  record Included(StepShape shape, int before) {
    String reference(int own) {
      return "#" + (before + own);
    }

    List<String> references(int[] own) {
      return Arrays.stream(own).mapToObj(this::reference).toList();
    }

    private byte[] renumbered() {
      byte[] text = shape.text();
      var out = new ByteArrayOutputStream(text.length + text.length / 8);
      int copied = 0;
      for (int at = 0; at < text.length; ) {
        if (text[at++] == '#') {
          out.write(text, copied, at - copied);
          int own = 0;
          while (text[at] >= '0' && text[at] <= '9') {
            own = 10 * own + text[at++] - '0';
          }
          out.writeBytes(Integer.toString(before + own).getBytes(US_ASCII));
          copied = at;
        }
      }
      out.write(text, copied, text.length - copied);
      return out.toByteArray();
    }
  }

  private final StringBuilder lines = new StringBuilder();
  private final List<Included> shapes = new ArrayList<>();
  private int count;

  /** Writes a form, in which each "?" takes a value: a real, a list, or text that is spelt. */
  @CanIgnoreReturnValue
  String add(String form, Object... values) {
    String reference = "#" + ++count;
    lines.append(reference).append(" = ");
    int from = 0;
    for (Object value : values) {
      int mark = form.indexOf('?', from);
      lines.append(form, from, mark).append(spelt(value));
      from = mark + 1;
    }
    lines.append(form, from, form.length()).append(";\n");
    return reference;
  }

  Included include(StepShape shape) {
    shapes.add(new Included(shape, count));
    count += shape.count();
    return shapes.getLast();
  }

  byte[] between(String head, String tail) {
    var pieces = new ArrayList<byte[]>();
    pieces.add((head + lines).getBytes(US_ASCII));
    pieces.addAll(shapes.parallelStream().map(Included::renumbered).toList());
    pieces.add(tail.getBytes(US_ASCII));
    var file =
        ByteBuffer.allocate(Math.toIntExact(pieces.stream().mapToLong(it -> it.length).sum()));
    pieces.forEach(file::put);
    return file.array();
  }

  private static String spelt(Object value) {
    return switch (value) {
      case Vec3 v -> "(" + v.x() + "," + v.y() + "," + v.z() + ")";
      case List<?> items ->
          items.stream().map(Entities::spelt).collect(Collectors.joining(",\n", "(", ")"));
      default -> value.toString();
    };
  }
}
