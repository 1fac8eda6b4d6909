package io.scenelog.geometry.stl;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.MeshPart;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.mesh.MeshBuilder;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.meshfile.Faceting;
import io.scenelog.geometry.source.Signatures;
import io.scenelog.geometry.source.Source;
import io.scenelog.geometry.source.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads binary and text STL, and writes binary. Each solid of a text file is a part. */
public final class StlFormat implements Format {
  private static final int COUNT_AT = 80;
  private static final int HEADER_BYTES = 84;
  private static final int NORMAL_BYTES = 12;
  private static final int TRIANGLE_BYTES = 50;

  /** A binary file may start with "solid" too, but has a zero byte in its count of triangles. */
  private static final Pattern TEXT = Pattern.compile("(?i)\\s*solid[^\\x00]*");

  private static final int HEAD_BYTES = 512;

  /** What programs write where the name should be. */
  private static final Pattern NOT_A_NAME =
      Pattern.compile(
          "(?i)(ascii|mesh|model|default|stl|vcg|<?stdout>?|openscad_model|.*\\b(exported|generated|created) (from|by|with|sla)\\b.*)");

  @Override
  public List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings) {
    try (var source = new Source(job.input().file(), bench.blobs())) {
      boolean text =
          !Signatures.isBinaryStl(source) && TEXT.matcher(source.head(HEAD_BYTES)).matches();
      List<Product> parts =
          text ? solids(source) : List.of(MeshPart.product("", binary(source, warnings)));
      return parts.stream().map(Product::inPlace).toList();
    }
  }

  @Override
  public byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    Faceting faceting = Faceting.toMake(top, job, bench, warnings);
    return bytes(
        faceting.instances().stream()
            .map(it -> faceting.of(it.product()).mesh().transformed(it.placement()))
            .toList());
  }

  /** A binary file of these meshes. */
  public static byte[] bytes(List<TriangleMesh> meshes) {
    int count = meshes.stream().mapToInt(TriangleMesh::triangleCount).sum();
    ByteBuffer out =
        ByteBuffer.allocate(HEADER_BYTES + TRIANGLE_BYTES * count).order(ByteOrder.LITTLE_ENDIAN);
    out.put("Scenelog, in millimetres".getBytes(StandardCharsets.US_ASCII))
        .position(COUNT_AT)
        .putInt(count);
    for (TriangleMesh mesh : meshes) {
      for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
        Vec3 area = mesh.areaVector(triangle);
        put(out, area.length() > 0 ? area.unit() : area);
        for (int corner = 0; corner < 3; corner++) {
          put(out, mesh.corner(triangle, corner));
        }
        out.putShort((short) 0);
      }
    }
    return out.array();
  }

  private static void put(ByteBuffer out, Vec3 v) {
    out.putFloat((float) v.x()).putFloat((float) v.y()).putFloat((float) v.z());
  }

  private static TriangleMesh binary(Source source, Warnings warnings) {
    int count = triangleCount(source, warnings);
    ByteBuffer in = source.bytes();
    var mesh = new MeshBuilder(count);
    for (int triangle = 0; triangle < count; triangle++) {
      int first = HEADER_BYTES + TRIANGLE_BYTES * triangle + NORMAL_BYTES;
      for (int at = first; at < first + 9 * Float.BYTES; at += 3 * Float.BYTES) {
        mesh.corner(
            source.coordinate(in.getFloat(at)),
            source.coordinate(in.getFloat(at + 4)),
            source.coordinate(in.getFloat(at + 8)));
      }
    }
    return mesh.build();
  }

  private static int triangleCount(Source source, Warnings warnings) {
    if (source.size() < HEADER_BYTES) {
      throw source.unreadable(
          "is cut short, or not STL: its %d bytes are less than a header", source.size());
    }
    long claimed = Integer.toUnsignedLong(source.bytes().getInt(COUNT_AT));
    int held = (source.size() - HEADER_BYTES) / TRIANGLE_BYTES;
    if (claimed > held) {
      throw source.unreadable(
          "is cut short, or not STL: it claims %d triangles, but holds %d", claimed, held);
    }
    // A program that streams its triangles may never go back to count them.
    boolean uncounted = claimed == 0 && source.size() == HEADER_BYTES + TRIANGLE_BYTES * held;
    int count = uncounted ? held : (int) claimed;
    if (count > Limits.TRIANGLES) {
      throw MeshBuilder.tooManyTriangles();
    }
    if (count < held) {
      warnings.add(
          "The file goes on after the %d triangles that it claims. The rest was left out."
              .formatted(count));
    }
    return count;
  }

  private static List<Product> solids(Source source) {
    var words = new Words(source);
    var solids = new ArrayList<Product>();
    while (words.next()) {
      if (!words.is("solid")) {
        throw words.fault("'solid'");
      }
      String name = words.restOfLine().replaceAll("^\"(.*)\"$", "$1");
      solids.add(
          MeshPart.product(NOT_A_NAME.matcher(name).matches() ? "" : name, facets(source, words)));
      words.skipLine();
    }
    return solids;
  }

  private static TriangleMesh facets(Source source, Words words) {
    var mesh = new MeshBuilder();
    while (words.next() && words.is("facet")) {
      // The normal is passed over unread: programs write it in many wrong ways, and the order of
      // the corners tells it.
      while (!words.is("loop")) {
        if (!words.next() || words.is("vertex")) {
          throw words.fault("'outer loop'");
        }
      }
      for (int corner = 0; corner < 3; corner++) {
        expect(words, "vertex");
        mesh.corner(
            coordinate(source, words), coordinate(source, words), coordinate(source, words));
      }
      expect(words, "endloop");
      expect(words, "endfacet");
    }
    if (!words.is("endsolid") && !words.is("end")) {
      throw words.fault("'facet' or 'endsolid'");
    }
    return mesh.build();
  }

  private static double coordinate(Source source, Words words) {
    words.next();
    return source.coordinate(words.number());
  }

  private static void expect(Words words, String keyword) {
    if (!words.next() || !words.is(keyword)) {
      throw words.fault("'" + keyword + "'");
    }
  }
}
