package io.scenelog.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The folder that says whose work is in a package, and on what terms. */
final class Licences {
  private Licences() {}

  /** Takes the files of the toolchain that are in the package, by their paths there. */
  static void gather(Checkout checkout, Set<Path> runtime, Path to) throws IOException {
    Copying.file(checkout.file("viewer/target/site/assets/licenses.txt"), to.resolve("viewer.txt"));
    Files.writeString(
        to.resolve("README.md"),
        """
      # What is in this package

      Scenelog itself is under the Apache License 2.0; see ../LICENSE and ../NOTICE. What follows is
      others' work. The folders here hold the licence texts and notices that came with it.

      ## The runtime, from conda-forge

      The texts are in conda/. Those of the JDK's own parts are in ../runtime/lib/jvm/legal. Each
      package's recipe on conda-forge names the source that it was built from, and its patches. GCC's
      libraries come with their exception alone; the GPL 3 that it amends is among FreeImage's texts.

      | Package | Version | Licence | From |
      |---|---|---|---|
      %s
      ## Java libraries

      The texts are in maven/. For a jar that holds none, the table has its licence's address.

      | Library | Version | Licence | From |
      |---|---|---|---|
      %s
      ## From npm

      viewer.txt lists what is in the viewer, with the texts. ../NOTICE covers the colour names.
      """
            .formatted(
                rows(CondaPackages.gather(checkout.toolchain(), runtime, to.resolve("conda"))),
                rows(MavenLibraries.gather(checkout, to.resolve("maven")))));
  }

  private static String rows(List<Component> components) {
    return components.stream().map(Component::row).collect(Collectors.joining());
  }
}
