package io.scenelog.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The part of the toolchain that the program runs on: Java, the libraries that it and the bridge to
 * OCCT need, and the font. They keep their places, since they find each other by relative paths.
 *
 * <p>The JDK is thinned by hand, because conda-forge's has no modules for jlink to link.
 */
final class NativeRuntime {
  private static final String JVM = "lib/jvm";
  private static final String FONT = "fonts/DejaVuSans.ttf";

  /** What is for developers, displays, sound, other heap layouts and other fonts. */
  private static final Pattern UNUSED =
      Pattern.compile(
          String.join(
              "|",
              "include/.*",
              "bin/(?!java$).*",
              "lib/(src\\.zip|ct\\.sym|jexec)",
              "lib/lib(awt_xawt|jawt|splashscreen|jsound|saproc|jdwp|dt_socket)\\..*",
              "lib/server/classes_.*",
              "lib/fonts/(?!DejaVuSans\\.ttf).*"));

  private static final String BRIDGE = System.mapLibraryName("scenelog_occt");
  private static final String LIBRARY_SUFFIX = BRIDGE.substring(BRIDGE.lastIndexOf('.'));

  private NativeRuntime() {}

  /** Gives the files that it took, by their paths in the toolchain. */
  static Set<Path> copy(Checkout checkout, Path folder) throws IOException, InterruptedException {
    Path toolchain = checkout.toolchain();
    Path jvm = toolchain.resolve(JVM);
    Path bridge = folder.resolve(Program.WORKER).resolve(BRIDGE);
    Path runtime = folder.resolve("runtime");

    var files = new TreeSet<>(Copying.filesIn(jvm));
    files.removeIf(file -> UNUSED.matcher(jvm.relativize(file).toString()).matches());
    files.addAll(neededBy(Stream.concat(files.stream(), Stream.of(bridge)), checkout));
    files.add(toolchain.resolve(FONT));

    var taken = new TreeSet<Path>();
    for (Path file : files) {
      if (!file.startsWith(toolchain)) {
        throw new IllegalStateException(file + " is needed, and is no part of the toolchain.");
      }
      Copying.file(file, runtime.resolve(toolchain.relativize(file)));
      taken.add(toolchain.relativize(file));
    }
    checkout.cmake(
        "relocate.cmake",
        Map.of(
            "LIBRARY",
            bridge.toString(),
            "RELATIVE",
            folder.resolve(Program.WORKER).relativize(runtime.resolve("lib")).toString()));
    return taken;
  }

  private static List<Path> neededBy(Stream<Path> files, Checkout checkout)
      throws IOException, InterruptedException {
    String libraries =
        files
            .map(Path::toString)
            .filter(file -> file.endsWith(LIBRARY_SUFFIX))
            .collect(Collectors.joining(";"));
    Path list = checkout.file("packaging/target/needed.txt");
    checkout.cmake("needed.cmake", Map.of("LIBRARIES", libraries, "OUTPUT", list.toString()));
    return Files.readAllLines(list).stream().map(line -> Path.of(line).normalize()).toList();
  }
}
