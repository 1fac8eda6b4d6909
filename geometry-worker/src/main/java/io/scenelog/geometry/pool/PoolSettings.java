package io.scenelog.geometry.pool;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.Sha256;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How children are started, and what they may use.
 *
 * @param warm how many children wait for work at all times
 * @param most how many there may be at once
 * @param memoryBytes what one child may hold, native memory included; its heap gets half
 * @param idleTime after which an extra or swollen child is let go
 */
record PoolSettings(
    Path home,
    String classPath,
    String blobsLocation,
    int warm,
    int most,
    long memoryBytes,
    Duration idleTime) {

  static PoolSettings standard(Path home, String blobsLocation, int most) {
    return new PoolSettings(
        home,
        jarsIn(home.resolve("lib")),
        blobsLocation,
        Math.min(2, most),
        most,
        Limits.JOB_MEMORY_BYTES,
        Duration.ofSeconds(30));
  }

  /** Changes whenever a jar or the bridge does. */
  String build() {
    String files =
        Stream.of(home, home.resolve("lib"))
            .flatMap(folder -> Stream.ofNullable(folder.toFile().listFiles(File::isFile)))
            .flatMap(Arrays::stream)
            .map(file -> file.getName() + " " + file.length() + " " + file.lastModified())
            .sorted()
            .collect(Collectors.joining("\n"));
    return Sha256.hex(files.getBytes(StandardCharsets.UTF_8));
  }

  /** In one order on every file system, since the start-up cache is good for that order only. */
  private static String jarsIn(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles())
        .flatMap(Arrays::stream)
        .map(File::getPath)
        .sorted()
        .collect(Collectors.joining(File.pathSeparator));
  }

  List<String> command(boolean warmUp) {
    return command(
        StartCache.options(home, classPath),
        List.of("io.scenelog.geometry.worker.WorkerMain", blobsLocation, String.valueOf(warmUp)));
  }

  List<String> command(List<String> options, List<String> program) {
    return Stream.of(java(), options, program).flatMap(List::stream).toList();
  }

  private List<String> java() {
    return List.of(
        // The shell moves the pipe for replies to descriptor 3, and all printing to the log.
        "/bin/sh",
        "-c",
        "exec \"$@\" 3>&1 1>&2",
        "scenelog-worker",
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xms80m",
        // Room for a preview or a script's world to come and go between collections.
        "-XX:NewSize=48m",
        "-Xmx" + memoryBytes / 2,
        "-XX:+UseSerialGC",
        "-XX:-ShrinkHeapInSteps",
        "-XX:+ExitOnOutOfMemoryError",
        "-XX:+SuppressFatalErrorMessage",
        "-XX:-CreateCoredumpOnCrash",
        "-XX:-UsePerfData",
        "-XX:TrimNativeHeapInterval=5000",
        // The start-up cache may be used on another processor, so it must hold no machine code.
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-AOTAdapterCaching",
        "-Xlog:aot*=off,cds*=off",
        "--enable-native-access=ALL-UNNAMED",
        "--sun-misc-unsafe-memory-access=allow",
        "-Djava.awt.headless=true",
        "-Dsun.awt.fontconfig=" + home.resolve("fontconfig.properties"),
        // Scripts need no native access, whose library cannot be unpacked without a home folder.
        "-Dpolyglotimpl.AttachLibraryFailureAction=ignore",
        "-Dslf4j.internal.verbosity=ERROR",
        "-Dscenelog.worker=" + home,
        "-cp",
        classPath);
  }
}
