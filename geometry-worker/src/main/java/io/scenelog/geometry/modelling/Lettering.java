package io.scenelog.geometry.modelling;

import io.scenelog.geometry.graph.Nature;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Profiles;
import io.scenelog.geometry.kernel.Scope;
import java.nio.file.Path;
import java.util.List;

/** Text in the toolchain's own font, so that it is the same on every machine. */
public record Lettering(String text, double size, double across, double up) implements Operation {
  public static final Path FONT =
      Path.of(System.getProperty("java.home"), "../../fonts/DejaVuSans.ttf").normalize();

  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    return Profiles.text(scope, FONT, text, size, across, up);
  }

  @Override
  public String name() {
    return "text";
  }

  @Override
  public Nature makes(Nature first) {
    return Nature.PROFILE;
  }

  @Override
  public String hint() {
    return "The font is DejaVu Sans, which has Latin, Greek, Cyrillic and many symbols.";
  }
}
