package io.scenelog.geometry.obj;

import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.assembly.Colors;
import io.scenelog.geometry.assembly.MeshPart;
import io.scenelog.geometry.assembly.Points;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.source.Source;
import io.scenelog.geometry.source.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the statements of an OBJ file, and sorts its faces into parts. */
final class ObjReader {
  /**
   * Faces in a row that have the same object, group and colour. Each is a count and its vertices.
   */
  private record Run(
      int object, String objectName, String group, @Nullable Rgba color, IntStream.Builder faces) {}

  private record Faces(Run run, int[] packed) {}

  private final Source source;
  private final Words words;
  private final Materials materials;
  private final Warnings warnings;
  private final Points points = new Points();
  private final List<Run> runs = new ArrayList<>();
  private int[] corners = new int[4];
  private int object;
  private String objectName = "";
  private String group = "";
  private @Nullable Rgba color;
  private @Nullable Run run;
  private int highestVertex;

  ObjReader(Source source, Materials materials, Warnings warnings) {
    this.source = source;
    this.materials = materials;
    this.warnings = warnings;
    words = new Words(source);
  }

  /**
   * The objects are the parts. Where there is only one, its groups are, unless they are its
   * patches.
   */
  List<Product> parts() {
    while (words.next()) {
      statement();
      words.skipLine();
    }
    checkWhole();
    List<Faces> faces =
        runs.stream().map(it -> new Faces(it, it.faces().build().toArray())).toList();
    List<Map.Entry<String, MeshPart>> parts = gather(faces, Run::object, Run::objectName);
    if (parts.size() == 1 && runs.stream().map(Run::group).distinct().count() > 1) {
      List<Map.Entry<String, MeshPart>> groups = gather(faces, Run::group, Run::group);
      boolean patches =
          !groups.stream().allMatch(it -> closed(it.getValue()))
              && closed(parts.getFirst().getValue());
      parts = patches ? List.of(Map.entry(objectName, parts.getFirst().getValue())) : groups;
    }
    if (source.bytes().get(source.size() - 1) > ' ' && !closed(parts.getLast().getValue())) {
      warnings.add(
          "The file ends in the middle of a line and its last part is open, so it may be cut short.");
    }
    return parts.stream().map(it -> it.getValue().product(it.getKey(), warnings)).toList();
  }

  private void statement() {
    if (words.is("v")) {
      vertex();
    } else if (words.is("f")) {
      face();
    } else if (words.is("o")) {
      object++;
      objectName = words.restOfLine();
      run = null;
    } else if (words.is("g")) {
      String name = words.restOfLine();
      group = name.equals("default") || name.equals("(null)") ? "" : name;
      run = null;
    } else if (words.is("usemtl")) {
      color = materials.color(words.restOfLine());
      run = null;
    } else if (words.is("mtllib")) {
      materials.expect(words.restOfLine());
    } else if (words.is("l") || words.is("p") || words.is("curv") || words.is("surf")) {
      warnings.add("Points, lines and free-form surfaces were left out.");
    }
  }

  private void vertex() {
    double x = coordinate();
    double y = coordinate();
    double z = coordinate();
    points.add(x, y, z, more() ? vertexColor() : null);
  }

  /** One more number is a weight, and three are a colour, from 0 to 1 or to 255. */
  private @Nullable Rgba vertexColor() {
    double red = words.number();
    if (!more()) {
      return null;
    }
    double green = words.number();
    words.nextOnLine();
    double blue = words.number();
    double full = Math.max(red, Math.max(green, blue)) >= 2 ? Colors.FULL_BYTE : 1;
    return Colors.clamped(red / full, green / full, blue / full, 1);
  }

  private double coordinate() {
    words.nextOnLine();
    return source.coordinate(words.number());
  }

  private boolean more() {
    return words.nextOnLine() && !words.startsWith('#');
  }

  private void face() {
    int count = 0;
    while (more()) {
      int index = words.index();
      if (index == 0 || index < -points.count()) {
        throw words.fault("the number of a vertex");
      }
      highestVertex = Math.max(highestVertex, index);
      corners = count == corners.length ? Arrays.copyOf(corners, 2 * count) : corners;
      corners[count++] = index < 0 ? points.count() + index : index - 1;
    }
    if (count < 3) {
      throw words.fault("a face's third vertex");
    }
    if (run == null) {
      run = new Run(object, objectName, group, color, IntStream.builder());
      runs.add(run);
    }
    run.faces().add(count);
    for (int corner = 0; corner < count; corner++) {
      run.faces().add(corners[corner]);
    }
  }

  private void checkWhole() {
    if (highestVertex > points.count()) {
      throw source.unreadable(
          "is cut short or damaged: a face uses vertex %d, but there are %d",
          highestVertex, points.count());
    }
    if (runs.isEmpty()) {
      throw points.count() == 0
          ? source.unreadable("is not OBJ: it has no vertices and no faces")
          : source.unreadable(
              "has %d vertices and no faces: it is cut short, or a point cloud", points.count());
    }
  }

  private List<Map.Entry<String, MeshPart>> gather(
      List<Faces> all, Function<Run, Object> partOf, Function<Run, String> nameOf) {
    var parts = new LinkedHashMap<Object, Map.Entry<String, MeshPart>>();
    for (Faces faces : all) {
      String name =
          nameOf.apply(faces.run()).isEmpty() ? faces.run().group() : nameOf.apply(faces.run());
      MeshPart part =
          parts
              .computeIfAbsent(partOf.apply(faces.run()), _ -> Map.entry(name, new MeshPart()))
              .getValue();
      int[] packed = faces.packed();
      for (int at = 0; at < packed.length; at += packed[at] + 1) {
        System.arraycopy(packed, at + 1, corners, 0, packed[at]);
        part.polygon(points, corners, packed[at], faces.run().color());
      }
    }
    return List.copyOf(parts.values());
  }

  private static boolean closed(MeshPart part) {
    return new HalfEdges(part.mesh()).closed();
  }
}
