package io.scenelog.gateway.file;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.FileNames;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.schema.Excerpt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Where the server may read and write: a scene's output folder, and the workspace less its hidden
 * files and the data folder. Every path that it hands out has its links resolved.
 */
public final class PathRules {
  /** As many links as Linux follows. */
  private static final int LINKS = 40;

  private final boolean workspaceOpen;
  private final Path workspace;
  private final Path dataFolder;
  private final Optional<Path> outputRoot;

  public PathRules(Path workspace, Path dataFolder, Optional<Path> outputRoot) {
    this(workspace, true, dataFolder, outputRoot);
  }

  private PathRules(
      Path workspace, boolean workspaceOpen, Path dataFolder, Optional<Path> outputRoot) {
    this.workspaceOpen = workspaceOpen;
    this.workspace = real(workspace);
    this.dataFolder = real(dataFolder);
    this.outputRoot = outputRoot.map(PathRules::real);
  }

  /** The rules for anyone but an admin. */
  public PathRules withoutWorkspace() {
    return new PathRules(workspace, false, dataFolder, outputRoot);
  }

  Path dataFolder() {
    return dataFolder;
  }

  Optional<Path> outputFolder(SceneName scene) {
    return outputRoot.map(root -> real(FileNames.sceneFolder(root, scene)));
  }

  /** A path to read. A relative one is in the workspace. */
  Path input(SceneName scene, String given) {
    return beside(scene, workspace, given);
  }

  /** A path as seen from a folder. */
  Path beside(SceneName scene, Path folder, String given) {
    Path path = real(folder.resolve(parse(given)));
    if (outputFolder(scene).filter(output -> openlyUnder(output, path)).isPresent()) {
      // Even before it exists: what lies beside it is other scenes'.
      if (outputFolder(scene).equals(Optional.of(path))) {
        throw new Refusal(
            ErrorCode.FORBIDDEN, "'%s' is the scene's output folder. Add a file's name.", given);
      }
      return path;
    }
    if (!workspaceOpen) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "'%s' is neither an upload nor in the scene's output folder, and only an admin may use the workspace. Upload the file first, or give a relative outputPath.",
          given);
    }
    if (path.startsWith(dataFolder) || outputRoot.filter(path::startsWith).isPresent()) {
      throw forbidden(
          given, "is in the server's data folder, where only this scene's output is open");
    }
    if (!openlyUnder(workspace, path)) {
      throw forbidden(
          given, path.startsWith(workspace) ? "is hidden" : "leads outside the workspace");
    }
    return path;
  }

  /** A path to write. A relative one stays in the scene's output folder. */
  Path output(SceneName scene, Path outputFolder, String given) {
    Path path = beside(scene, outputFolder, given);
    if (!parse(given).isAbsolute() && !path.startsWith(outputFolder)) {
      throw forbidden(given, "is relative, but leads outside the scene's output folder");
    }
    return path;
  }

  static Path parse(String given) {
    Refusal.check(
        !given.isBlank() && given.length() <= Limits.PATH_CHARACTERS,
        "A path has 1 to %d characters.",
        Limits.PATH_CHARACTERS);
    Refusal.check(!given.startsWith("~/"), "The server does not expand '~'. Give the whole path.");
    try {
      return Path.of(given);
    } catch (InvalidPathException e) {
      throw new Refusal(
          ErrorCode.INVALID_ARGUMENT, "'%s' is not a path: %s.", Excerpt.of(given), e.getReason());
    }
  }

  private Refusal forbidden(String given, String reason) {
    return new Refusal(
        ErrorCode.FORBIDDEN,
        "'%s' %s. Use a path in the workspace (%s) or the scene's output folder, or upload and download the file.",
        given,
        reason,
        workspace);
  }

  private static boolean openlyUnder(Path folder, Path path) {
    return path.startsWith(folder)
        && IntStream.range(folder.getNameCount(), path.getNameCount())
            .noneMatch(i -> path.getName(i).toString().startsWith("."));
  }

  private static Path real(Path path) {
    try {
      return followed(path.toAbsolutePath(), new AtomicInteger());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Unlike {@link Path#toRealPath}, this also follows links to what does not exist yet. */
  private static Path followed(Path path, AtomicInteger links) throws IOException {
    Path reached = Objects.requireNonNull(path.getRoot());
    for (Path name : path) {
      Path next = reached.resolve(name).normalize();
      if (Files.exists(next)) {
        reached = next.toRealPath();
      } else if (Files.isSymbolicLink(next)) {
        Refusal.check(links.incrementAndGet() <= LINKS, "The path's links form a loop.");
        reached = followed(reached.resolve(Files.readSymbolicLink(next)), links);
      } else {
        reached = next;
      }
    }
    return reached;
  }
}
