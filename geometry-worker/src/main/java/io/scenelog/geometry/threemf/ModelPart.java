package io.scenelog.geometry.threemf;

import com.fasterxml.jackson.core.io.NumberInput;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Colors;
import io.scenelog.geometry.assembly.MeshPart;
import io.scenelog.geometry.assembly.Points;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.source.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** One model entry of a 3MF archive, in millimetres: its objects, and what it builds. */
final class ModelPart {
  private static final Map<String, Double> MILLIMETRES =
      Map.of(
          "micron",
          0.001,
          "millimeter",
          1.0,
          "centimeter",
          10.0,
          "inch",
          25.4,
          "foot",
          304.8,
          "meter",
          1000.0);
  private static final Pattern COLOR = Pattern.compile("#(\\p{XDigit}{6})(\\p{XDigit}{2})?");

  /** A use of an object, which another entry may hold. */
  record Use(String path, String objectId, Placement placement) {}

  /** An object has a mesh or components. */
  record Definition(String name, MeshPart mesh, List<Use> components) {}

  private final String path;
  private final Source source;
  private final Warnings warnings;
  private final Map<String, Definition> objects = new HashMap<>();
  private final List<Use> items = new ArrayList<>();
  private final Map<String, List<Rgba>> palettes = new HashMap<>();
  private double scale = 1;
  private List<Rgba> palette = new ArrayList<>();
  private Definition object = new Definition("", new MeshPart(), new ArrayList<>());
  private Points points = new Points();
  private String objectPalette = "";
  private String objectColor = "0";

  ModelPart(Archive archive, String path, Source source, Warnings warnings) {
    this.path = path;
    this.source = source;
    this.warnings = warnings;
    archive.visit(path, this::element);
  }

  List<Use> items() {
    return items;
  }

  Definition object(String id) {
    Definition found = objects.get(id);
    if (found == null) {
      throw source.unreadable("is damaged: it places object %s, which '%s' lacks", id, path);
    }
    return found;
  }

  /** An attribute of any namespace. */
  static String attribute(XMLStreamReader element, String name, String otherwise) {
    return Objects.requireNonNullElse(element.getAttributeValue(null, name), otherwise);
  }

  private void element(XMLStreamReader element) {
    switch (element.getLocalName()) {
      case "vertex" ->
          points.add(
              length(attribute(element, "x", "")),
              length(attribute(element, "y", "")),
              length(attribute(element, "z", "")),
              null);
      case "triangle" ->
          object
              .mesh()
              .triangle(
                  points,
                  vertex(element, "v1"),
                  vertex(element, "v2"),
                  vertex(element, "v3"),
                  color(element));
      case "model" -> scale = scale(attribute(element, "unit", "millimeter"));
      case "object" -> startObject(element);
      case "component" -> object.components().add(use(element));
      case "item" -> items.add(use(element));
      case "basematerials", "colorgroup" -> {
        palette = new ArrayList<>();
        palettes.put(attribute(element, "id", ""), palette);
      }
      case "base" -> palette.add(color(attribute(element, "displaycolor", "")));
      case "color" -> palette.add(color(attribute(element, "color", "")));
      case "texture2d" -> warnings.add("Textures were left out.");
      case "beamlattice", "slicestack" -> warnings.add("Beam lattices and slices were left out.");
      default -> {}
    }
  }

  private void startObject(XMLStreamReader element) {
    object = new Definition(attribute(element, "name", ""), new MeshPart(), new ArrayList<>());
    objects.put(attribute(element, "id", ""), object);
    points = new Points();
    objectPalette = attribute(element, "pid", "");
    objectColor = attribute(element, "pindex", "0");
  }

  private double scale(String unit) {
    Double millimetres = MILLIMETRES.get(unit.toLowerCase(Locale.ROOT));
    if (millimetres == null) {
      throw source.unreadable("has the unit '%s', which 3MF does not know", unit);
    }
    return millimetres;
  }

  private int vertex(XMLStreamReader triangle, String corner) {
    double vertex = number(attribute(triangle, corner, ""));
    if (vertex < 0 || vertex >= points.count()) {
      throw source.unreadable(
          "is damaged: a triangle uses vertex %.0f, but its object has %d", vertex, points.count());
    }
    return (int) vertex;
  }

  private @Nullable Rgba color(XMLStreamReader triangle) {
    List<Rgba> colors = palettes.get(attribute(triangle, "pid", objectPalette));
    if (colors == null) {
      return null;
    }
    int index = (int) number(attribute(triangle, "p1", objectColor));
    return index >= 0 && index < colors.size() ? colors.get(index) : null;
  }

  private static Rgba color(String hex) {
    Matcher digits = COLOR.matcher(hex.strip());
    if (!digits.matches()) {
      return Appearance.DEFAULT.color();
    }
    byte[] bytes =
        HexFormat.of()
            .parseHex(digits.group(1) + Objects.requireNonNullElse(digits.group(2), "FF"));
    return Colors.visible(
        Rgba.of(
            IntStream.range(0, 4)
                .mapToDouble(at -> Byte.toUnsignedInt(bytes[at]) / (double) Colors.FULL_BYTE)
                .toArray()));
  }

  private Use use(XMLStreamReader element) {
    String transform = attribute(element, "transform", "1 0 0 0 1 0 0 0 1 0 0 0");
    double[] m =
        Arrays.stream(transform.strip().split("\\s+", -1)).mapToDouble(this::number).toArray();
    if (m.length != 12) {
      throw source.unreadable("is damaged: a transform has %d numbers instead of 12", m.length);
    }
    return new Use(
        attribute(element, "path", path),
        attribute(element, "objectid", ""),
        new Placement(Vec3.at(m, 0), Vec3.at(m, 3), Vec3.at(m, 6), Vec3.at(m, 9).times(scale)));
  }

  private double length(String text) {
    return scale * number(text);
  }

  private double number(String text) {
    try {
      return source.coordinate(NumberInput.parseDouble(text, true));
    } catch (NumberFormatException e) {
      throw source.unreadable("has '%.40s' in '%s', where a number should be", text, path);
    }
  }
}
