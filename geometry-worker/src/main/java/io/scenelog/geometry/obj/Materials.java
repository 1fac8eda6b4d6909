package io.scenelog.geometry.obj;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.assembly.Colors;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.source.Source;
import io.scenelog.geometry.source.Words;
import io.scenelog.journal.blob.Blobs;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The colours in the libraries that came with an OBJ file. */
final class Materials {
  private final Map<String, Rgba> colors = new HashMap<>();
  private final Set<String> defined = new HashSet<>();
  private final List<StoredFile> libraries;
  private final Warnings warnings;

  Materials(List<StoredFile> libraries, Blobs blobs, Warnings warnings) {
    this.libraries = libraries;
    this.warnings = warnings;
    for (StoredFile library : libraries) {
      try (var source = new Source(library, blobs)) {
        read(new Words(source));
      } catch (Refusal damaged) {
        warnings.add("Some colours were left out. " + damaged.getMessage());
      }
    }
  }

  /** Warns if what an mtllib line names did not come with the file. */
  void expect(String names) {
    if (libraries.stream().noneMatch(library -> names.contains(library.name()))) {
      warnings.add(
          "These material libraries were not beside the file, so their colours are missing", names);
    }
  }

  @Nullable Rgba color(String material) {
    if (!libraries.isEmpty() && !defined.contains(material) && !material.equals("(null)")) {
      warnings.add(
          "These materials are in none of the libraries, so their colours are missing", material);
    }
    return colors.get(material);
  }

  private void read(Words words) {
    String material = "";
    double alpha = 1;
    while (words.next()) {
      if (words.is("newmtl")) {
        material = words.restOfLine();
        defined.add(material);
        alpha = 1;
      } else if (words.is("kd")
          && words.nextOnLine()
          && !words.is("spectral")
          && !words.is("xyz")) {
        double red = words.number();
        double green = words.nextOnLine() ? words.number() : red;
        double blue = words.nextOnLine() ? words.number() : red;
        colors.put(material, Colors.visible(Colors.clamped(red, green, blue, alpha)));
      } else if (words.is("d") || words.is("tr")) {
        boolean transparency = words.is("tr");
        if (words.nextOnLine() && !words.is("-halo")) {
          alpha = transparency ? 1 - words.number() : words.number();
          Rgba known = colors.getOrDefault(material, Appearance.DEFAULT.color());
          colors.put(
              material,
              Colors.visible(Colors.clamped(known.red(), known.green(), known.blue(), alpha)));
        }
      } else if (words.word().toLowerCase(Locale.ROOT).startsWith("map_")) {
        warnings.add("The textures of these materials were left out", material);
      }
      words.skipLine();
    }
  }
}
