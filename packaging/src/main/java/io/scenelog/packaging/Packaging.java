package io.scenelog.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lays the package out in a folder, tries it there, and archives it. */
@Command(
    name = "./scenelog package",
    description =
        "Build an archive that runs with no JDK, conda or checkout, on systems like this one.",
    footer = "%nExample:%n  ./scenelog package --output scenelog.tar.gz")
public final class Packaging implements Callable<Integer> {
  private static final String NAME =
      "scenelog-" + Packaging.class.getPackage().getImplementationVersion();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.tar.gz",
      description = "The archive to write (${DEFAULT-VALUE}).")
  private Path output = Path.of(NAME + ".tar.gz");

  @Option(names = "--overwrite", description = "Replace that file if it exists.")
  private boolean overwrite;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help message and exit.")
  boolean help;

  private Packaging() {}

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Packaging())
            .setExecutionExceptionHandler(
                (thrown, _, _) -> {
                  say(
                      "no package was made: "
                          + (thrown instanceof IllegalStateException
                              ? thrown.getMessage()
                              : thrown));
                  return CommandLine.ExitCode.SOFTWARE;
                })
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (Files.isDirectory(output) || (Files.exists(output) && !overwrite)) {
      throw new IllegalStateException(
          output + " exists. Give another --output, or --overwrite for a file.");
    }
    Files.createDirectories(output.toAbsolutePath().getParent());
    var checkout =
        new Checkout(
            Path.of(System.getProperty("scenelog.root")),
            Path.of(System.getenv("SCENELOG_TOOLCHAIN")).toRealPath());
    Path scratch = Files.createTempDirectory(checkout.file("packaging/target"), "package");
    try {
      Path folder = scratch.resolve(NAME);
      say("gathering the program, its runtime and their licences.");
      Program.copy(checkout, folder);
      Licences.gather(checkout, NativeRuntime.copy(checkout, folder), folder.resolve("licenses"));
      say("trying the package, and preparing it for quick starts.");
      checkout.rehearse(folder.resolve("bin/scenelog"), folder.resolve("lib"));
      say("compressing it.");
      Archive.write(folder, output);
    } finally {
      PathUtils.deleteDirectory(scratch);
    }
    System.out.printf(Locale.ROOT, "Wrote %s (%d MB).%n", output, Files.size(output) / 1_000_000);
    return CommandLine.ExitCode.OK;
  }

  private static void say(String progress) {
    System.err.println("scenelog: " + progress);
  }
}
