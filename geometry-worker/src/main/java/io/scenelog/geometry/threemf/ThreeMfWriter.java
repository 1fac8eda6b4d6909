package io.scenelog.geometry.threemf;

import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Colors;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.meshfile.Faceting;
import io.scenelog.geometry.meshfile.Text;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes each product once as an object, after those that it places. */
final class ThreeMfWriter {
  private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

  private static final String CONTENT_TYPES =
      """
      <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
      </Types>
      """;

  private static final String RELATIONSHIPS =
      """
      <Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
      <Relationship Id="model" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
      </Relationships>
      """;

  private static final String MODEL_START =
      """
      <model unit="millimeter" xml:lang="en-US" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
      <metadata name="Application">Scenelog</metadata>
      <resources>
      """;

  /** Every entry has this date, so that the same scene gives the same bytes. */
  private static final LocalDateTime UNDATED = LocalDateTime.of(1980, 2, 1, 0, 0);

  private final Faceting faceting;
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ZipOutputStream zip = new ZipOutputStream(bytes);
  private final Writer out =
      new BufferedWriter(new OutputStreamWriter(zip, StandardCharsets.UTF_8));
  private final IdentityHashMap<Product, Integer> ids = new IdentityHashMap<>();
  private int lastId;

  ThreeMfWriter(Faceting faceting) {
    this.faceting = faceting;
  }

  byte[] archive(List<Product.Component> items) {
    zip.setLevel(Deflater.BEST_SPEED);
    try (out) {
      start("[Content_Types].xml").write(CONTENT_TYPES);
      start(ThreeMfReader.RELATIONSHIPS).write(RELATIONSHIPS);
      start(ThreeMfReader.USUAL_MODEL.substring(1)).write(MODEL_START);
      define(items);
      out.write("</resources>\n<build>\n");
      place("item", items);
      out.write("</build>\n</model>\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private Writer start(String name) throws IOException {
    out.flush();
    var entry = new ZipEntry(name);
    entry.setTimeLocal(UNDATED);
    zip.putNextEntry(entry);
    return out.append(DECLARATION);
  }

  private void define(List<Product.Component> components) throws IOException {
    for (Product.Component component : components) {
      Product product = component.product();
      if (ids.containsKey(product)) {
        continue;
      }
      define(product.components());
      if (product.shape() == null) {
        openObject(product, "model", "");
        out.write("<components>\n");
        place("component", product.components());
        out.write("</components>\n");
      } else {
        mesh(product);
      }
      out.write("</object>\n");
    }
  }

  private void openObject(Product product, String type, String more) throws IOException {
    ids.put(product, ++lastId);
    String name =
        Text.oneLine(product.name())
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace("\"", "&quot;");
    out.write(
        "<object id=\"" + lastId + "\" type=\"" + type + "\" name=\"" + name + "\"" + more + ">\n");
  }

  private void mesh(Product product) throws IOException {
    TriangleMesh mesh = faceting.of(product).mesh();
    Rgba[] colors = faceting.colors(product);
    Map<Rgba, Integer> palette = product.isColored() ? palette(colors) : Map.of();
    String paletteId = " pid=\"" + lastId + "\"";
    // A model must enclose a volume. An open scan stays one, for slicers mend those and skip
    // surfaces.
    String type = product.requireShape().shape().kind() == BodyKind.SURFACE ? "surface" : "model";
    openObject(product, type, palette.isEmpty() ? "" : paletteId + " pindex=\"0\"");
    out.write("<mesh>\n<vertices>\n");
    for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
      Vec3 p = mesh.vertex(vertex);
      out.write(
          "<vertex x=\""
              + Text.number(p.x())
              + "\" y=\""
              + Text.number(p.y())
              + "\" z=\""
              + Text.number(p.z())
              + "\"/>\n");
    }
    out.write("</vertices>\n<triangles>\n");
    int[] corners = mesh.triangles();
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      if (!mesh.collapsed(triangle)) {
        String color =
            palette.size() > 1 ? paletteId + " p1=\"" + palette.get(colors[triangle]) + "\"" : "";
        out.write(
            "<triangle v1=\""
                + corners[3 * triangle]
                + "\" v2=\""
                + corners[3 * triangle + 1]
                + "\" v3=\""
                + corners[3 * triangle + 2]
                + "\""
                + color
                + "/>\n");
      }
    }
    out.write("</triangles>\n</mesh>\n");
  }

  private Map<Rgba, Integer> palette(Rgba[] colors) throws IOException {
    var palette = new HashMap<Rgba, Integer>();
    out.write("<basematerials id=\"" + ++lastId + "\">\n");
    for (Rgba color : colors) {
      if (palette.putIfAbsent(color, palette.size()) == null) {
        String hex = "#" + HexFormat.of().withUpperCase().formatHex(Colors.bytes(color));
        out.write("<base name=\"" + hex + "\" displaycolor=\"" + hex + "\"/>\n");
      }
    }
    out.write("</basematerials>\n");
    return palette;
  }

  private void place(String tag, List<Product.Component> components) throws IOException {
    for (Product.Component component : components) {
      Placement p = component.placement();
      String transform =
          Stream.of(p.x(), p.y(), p.z(), p.origin())
              .flatMapToDouble(v -> Arrays.stream(v.toArray()))
              .mapToObj(Text::number)
              .collect(Collectors.joining(" "));
      out.write(
          "<"
              + tag
              + " objectid=\""
              + ids.get(component.product())
              + "\" transform=\""
              + transform
              + "\"/>\n");
    }
  }
}
