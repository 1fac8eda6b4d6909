package io.scenelog.geometry.obj;

import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.meshfile.Faceting;
import io.scenelog.geometry.meshfile.PaintedMesh;
import io.scenelog.geometry.meshfile.Text;
import io.scenelog.geometry.source.Source;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;

/**
 * OBJ. An export is one file, with no library beside it, so its colours are written after each
 * vertex, where Blender, MeshLab and slicers look for them.
 */
public final class ObjFormat implements Format {
  @Override
  public List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings) {
    var materials = new Materials(job.input().companions(), bench.blobs(), warnings);
    try (var source = new Source(job.input().file(), bench.blobs())) {
      return new ObjReader(source, materials, warnings)
          .parts().stream().map(Product::inPlace).toList();
    }
  }

  @Override
  public byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    Faceting faceting = Faceting.toMake(top, job, bench, warnings);
    boolean colored = faceting.instances().stream().anyMatch(it -> it.product().isColored());
    var out = new StringBuilder("# Scenelog, in millimetres with Z up\n");
    int first = 1;
    for (Faceting.Placed instance : faceting.instances()) {
      PaintedMesh part = PaintedMesh.of(instance, faceting);
      // A backslash at its end would join the name to the next line.
      out.append("o ")
          .append(Text.oneLine(part.name()))
          .append(part.name().endsWith("\\") ? " \n" : "\n");
      appendVertices(out, part, colored);
      int[] corners = part.mesh().triangles();
      for (int at = 0; at < corners.length; at += 3) {
        out.append("f ")
            .append(first + corners[at])
            .append(' ')
            .append(first + corners[at + 1])
            .append(' ')
            .append(first + corners[at + 2])
            .append('\n');
      }
      first += part.mesh().vertexCount();
    }
    return out.toString().getBytes(StandardCharsets.UTF_8);
  }

  private static void appendVertices(StringBuilder out, PaintedMesh part, boolean colored) {
    var spelt = new HashMap<Rgba, String>();
    for (int vertex = 0; vertex < part.mesh().vertexCount(); vertex++) {
      out.append('v');
      for (double coordinate : part.mesh().vertex(vertex).toArray()) {
        out.append(' ').append(Text.number(coordinate));
      }
      if (colored) {
        out.append(
            spelt.computeIfAbsent(
                part.colors().get(vertex),
                color ->
                    String.format(
                        Locale.ROOT, " %.4f %.4f %.4f", color.red(), color.green(), color.blue())));
      }
      out.append('\n');
    }
  }
}
