package io.scenelog.geometry.step;

import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.assembly.Product;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Colours, as the CAx-IF's practice for styling has them. STEP's are sRGB, as the scene's are. */
final class Styles {
  private final Entities out;
  private final Map<Rgba, String> written = new HashMap<>();

  Styles(Entities out) {
    this.out = out;
  }

  /** Colours the solids and shells of a product, and over that its faces. */
  void paint(Product product, Entities.Included shape, List<String> bodies, String context) {
    var styled = new ArrayList<String>();
    Rgba color = product.color();
    if (color != null) {
      bodies.forEach(body -> styled.add(styledItem(color, body)));
    }
    // With several bodies a plain style serves, for a face's own wins over its body's.
    String overridden = styled.size() == 1 ? styled.getFirst() : null;
    var coats = new HashMap<Integer, Rgba>();
    product.faces().forEach(patch -> patch.faces().forEach(face -> coats.put(face, patch.color())));
    int[] origins = shape.shape().origins();
    for (int at = 0; at < origins.length; at++) {
      Rgba coat = coats.get(origins[at]);
      if (coat != null) {
        String face = shape.reference(shape.shape().faces()[at]);
        styled.add(
            overridden == null
                ? styledItem(coat, face)
                : out.add(
                    "OVER_RIDING_STYLED_ITEM('overriding color',(?),?,?)",
                    style(coat),
                    face,
                    overridden));
      }
    }
    if (!styled.isEmpty()) {
      out.add("MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION('',?,?)", styled, context);
    }
  }

  private String styledItem(Rgba color, String item) {
    return out.add("STYLED_ITEM('color',(?),?)", style(color), item);
  }

  private String style(Rgba color) {
    return written.computeIfAbsent(color, this::write);
  }

  private String write(Rgba color) {
    String rgb = out.add("COLOUR_RGB('',?,?,?)", color.red(), color.green(), color.blue());
    String fill = out.add("FILL_AREA_STYLE('',(?))", out.add("FILL_AREA_STYLE_COLOUR('',?)", rgb));
    var elements = new ArrayList<>(List.of(out.add("SURFACE_STYLE_FILL_AREA(?)", fill)));
    if (color.alpha() < 1) {
      elements.add(
          out.add(
              "SURFACE_STYLE_RENDERING_WITH_PROPERTIES(.NORMAL_SHADING.,?,(?))",
              rgb,
              out.add("SURFACE_STYLE_TRANSPARENT(?)", 1 - color.alpha())));
    }
    String side = out.add("SURFACE_SIDE_STYLE('',?)", elements);
    return out.add(
        "PRESENTATION_STYLE_ASSIGNMENT((?))", out.add("SURFACE_STYLE_USAGE(.BOTH.,?)", side));
  }
}
