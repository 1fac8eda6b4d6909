package io.scenelog.system;

import io.scenelog.testkit.ScratchFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A user who is not root, with an empty home folder. So that nothing large is fetched twice, they
 * get a toolchain from this machine's conda cache, and links to its Maven repository.
 */
final class Stranger implements AutoCloseable {
  private static final int NOBODY = 65_534;

  private final Path home = ScratchFolders.create("scenelog-stranger");
  private final boolean dropsRoot = Files.getAttribute(home, "unix:uid").equals(0);

  Stranger() throws IOException, InterruptedException {
    var setUp = new ProcessBuilder("sh").directory(home.toFile());
    setUp.environment().put("SOURCE", Page.ROOT.toString());
    setUp.environment().put("XDG_CACHE_HOME", home.resolve(".cache").toString());
    // What is committed there is the tree as it stands, and not its last commit.
    Shell.run(
        setUp,
        """
        umask 022
        "$SOURCE/scenelog" toolchain
        unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
        git init --quiet --bare origin.git
        record() { git --git-dir="$PWD/origin.git" --work-tree="$SOURCE" -c user.name=test -c user.email= "$@"; }
        record add --all
        record commit --quiet --no-gpg-sign --no-verify --message 'The tree under test'
        """);
    linkMavenRepository();
    if (dropsRoot) {
      // The files that are links stay root's, as they are also its own.
      Shell.run(
          new ProcessBuilder("sh").directory(home.toFile()),
          "find . \\( -type d -o -links 1 \\) -exec chown -h %d {} +".formatted(NOBODY));
    }
  }

  Path home() {
    return home;
  }

  /** Runs lines in the home folder, with this machine's PATH and its settings for the network. */
  String types(String lines) throws IOException, InterruptedException {
    ProcessBuilder shell = shell();
    Map<String, String> environment = shell.environment();
    environment
        .keySet()
        .removeIf(
            name -> name.matches("(SCENELOG|XDG|MAVEN|GIT)_.*|JAVA_HOME|(?i)npm_config_cache"));
    environment.put("PATH", pathWithoutToolchain());
    environment.put("HOME", home.toString());
    environment.put("MAVEN_OPTS", "-Duser.home=" + home);
    return Shell.run(shell, lines);
  }

  /** The same, with no variable set at all. */
  String typesInAnEmptyEnvironment(String lines) throws IOException, InterruptedException {
    ProcessBuilder shell = shell();
    shell.environment().clear();
    return Shell.run(shell, lines);
  }

  @Override
  public void close() throws IOException, InterruptedException {
    types("find . -type d -exec chmod u+w {} +");
    ScratchFolders.delete(home);
  }

  private ProcessBuilder shell() {
    return (dropsRoot
            ? new ProcessBuilder(
                "setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups", "/bin/sh")
            : new ProcessBuilder("/bin/sh"))
        .directory(home.toFile());
  }

  private static String pathWithoutToolchain() {
    return Arrays.stream(System.getenv("PATH").split(":"))
        .filter(folder -> !folder.contains("/scenelog/toolchain-"))
        .collect(Collectors.joining(":"));
  }

  /** Without Maven's notes of where each file came from, any settings take it as it is. */
  private void linkMavenRepository() throws IOException {
    Path from = Path.of(System.getProperty("localRepository"));
    Path to = home.resolve(".m2/repository");
    boolean sameDisk = Files.getFileStore(from).equals(Files.getFileStore(home));
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file :
          files
              .filter(path -> path.toString().matches(".*\\.(jar|pom|json)"))
              .filter(Files::isRegularFile)
              .toList()) {
        Path twin = to.resolve(from.relativize(file));
        Files.createDirectories(twin.getParent());
        if (sameDisk
            && Files.getPosixFilePermissions(file).contains(PosixFilePermission.OTHERS_READ)) {
          Files.createLink(twin, file);
        } else {
          Files.copy(file, twin);
        }
      }
    }
  }
}
