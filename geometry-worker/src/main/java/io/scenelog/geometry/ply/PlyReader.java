package io.scenelog.geometry.ply;

import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.assembly.Colors;
import io.scenelog.geometry.assembly.MeshPart;
import io.scenelog.geometry.assembly.Points;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.source.Source;
import io.scenelog.geometry.source.Words;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a PLY file's header, and then the rows that it announces. */
final class PlyReader {
  /** What a row can say, in the order of {@link #row}. */
  private static final List<String> FIELDS =
      List.of("x", "y", "z", "red", "green", "blue", "alpha");

  private static final int RED = 3;
  private static final int ALPHA = 6;

  /** Some programs end even a binary file with a line break. */
  private static final int LINE_END_BYTES = 2;

  /** One column. It is a list if it has a type for its length. */
  private record Property(String name, int field, Scalar type, @Nullable Scalar lengthType) {
    boolean listsCorners() {
      return name.equals("vertex_indices") || name.equals("vertex_index");
    }
  }

  private record Table(String name, int rows, List<Property> properties) {
    boolean has(int field) {
      return properties.stream().anyMatch(property -> property.field() == field);
    }
  }

  private final Source source;
  private final Words words;
  private final Warnings warnings;
  private final Points points = new Points();
  private final MeshPart part = new MeshPart();
  private final double[] row = new double[FIELDS.size()];
  private int[] corners = new int[4];
  private int cornerCount;

  /** The rows of a binary file. */
  private @Nullable ByteBuffer binary;

  PlyReader(Source source, Warnings warnings) {
    this.source = source;
    this.warnings = warnings;
    words = new Words(source);
  }

  Product part() {
    List<Table> tables = header();
    if (tables.stream().noneMatch(table -> table.name().equals("face") && table.rows() > 0)) {
      throw source.unreadable(
          "has no faces, so it may be a point cloud, which must be meshed first");
    }
    tables.forEach(this::read);
    if (binary == null ? words.next() : binary.remaining() > LINE_END_BYTES) {
      warnings.add("The file goes on after the rows that it claims. The rest was left out.");
    }
    return part.product("", warnings);
  }

  private List<Table> header() {
    if (!words.next() || !words.is("ply")) {
      throw source.unreadable("is not PLY: it does not start with 'ply'");
    }
    var tables = new ArrayList<Table>();
    while (words.next() && !words.is("end_header")) {
      if (words.is("format") && words.nextOnLine() && !words.is("ascii")) {
        binary =
            source
                .bytes()
                .order(
                    words.is("binary_big_endian") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
      } else if (words.is("element")) {
        String name = nextName();
        words.nextOnLine();
        tables.add(new Table(name, words.index(), new ArrayList<>()));
      } else if (words.is("property") && !tables.isEmpty()) {
        tables.getLast().properties().add(property());
      } else if (words.is("comment") && nextName().equals("texturefile")) {
        warnings.add("These textures were left out", words.restOfLine());
      }
      words.skipLine();
    }
    if (!words.is("end_header")) {
      throw words.fault("'end_header'");
    }
    if (binary != null) {
      binary.position(words.nextLineOffset());
    }
    return tables;
  }

  private Property property() {
    words.nextOnLine();
    Scalar lengthType = null;
    if (words.is("list")) {
      words.nextOnLine();
      lengthType = Scalar.of(words);
      words.nextOnLine();
    }
    Scalar type = Scalar.of(words);
    String name = nextName().replaceFirst("^diffuse_", "");
    return new Property(name, FIELDS.indexOf(name), type, lengthType);
  }

  private String nextName() {
    words.nextOnLine();
    return words.word().toLowerCase(Locale.ROOT);
  }

  private void read(Table table) {
    boolean vertices = table.name().equals("vertex");
    boolean faces = table.name().equals("face");
    boolean colored = table.has(RED) && table.has(RED + 1) && table.has(RED + 2);
    if (vertices && !(table.has(0) && table.has(1) && table.has(2))) {
      throw source.unreadable("is damaged: its vertices have no x, y and z");
    }
    if (faces && table.properties().stream().noneMatch(Property::listsCorners)) {
      throw source.unreadable("is damaged: its header gives faces no list of vertex_indices");
    }
    row[ALPHA] = 1;
    for (int done = 0; done < table.rows() && !table.properties().isEmpty(); done++) {
      try {
        readRow(table);
      } catch (BufferUnderflowException e) {
        throw source.unreadable(
            "is cut short: it claims %d of element '%s', but holds %d",
            table.rows(), table.name(), done);
      }
      Rgba color =
          colored ? Colors.visible(Colors.clamped(Arrays.copyOfRange(row, RED, ALPHA + 1))) : null;
      if (vertices) {
        points.add(
            source.coordinate(row[0]), source.coordinate(row[1]), source.coordinate(row[2]), color);
      } else if (faces && cornerCount >= 3) {
        part.polygon(points, corners, cornerCount, color);
      }
    }
  }

  private void readRow(Table table) {
    cornerCount = 0;
    for (Property property : table.properties()) {
      if (property.lengthType() != null) {
        readList(
            property,
            value(property.lengthType()),
            table.name().equals("face") && property.listsCorners());
      } else {
        double value = value(property.type());
        if (property.field() >= 0) {
          row[property.field()] =
              property.field() < RED ? value : value / property.type().fullColor();
        }
      }
    }
    // Rows that run over their lines mean that the header's counts are wrong.
    if (binary == null && words.nextOnLine()) {
      throw words.fault("the end of a row of element '" + table.name() + "'");
    }
  }

  private void readList(Property property, double length, boolean ofCorners) {
    for (long item = 0; item < length; item++) {
      double value = value(property.type());
      if (ofCorners) {
        if (!(value >= 0 && value < points.count())) {
          throw source.unreadable(
              "is damaged: a face uses vertex %.0f, but there are %d", value, points.count());
        }
        corners = cornerCount == corners.length ? Arrays.copyOf(corners, 2 * cornerCount) : corners;
        corners[cornerCount++] = (int) value;
      }
    }
  }

  private double value(Scalar type) {
    if (binary != null) {
      return type.read(binary);
    }
    if (!words.next()) {
      throw new BufferUnderflowException();
    }
    return words.number();
  }
}
