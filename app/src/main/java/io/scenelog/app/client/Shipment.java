package io.scenelog.app.client;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.References;
import io.scenelog.contracts.log.SceneName;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A file of the user's, and the files that it refers to.
 *
 * @param files the main one first
 */
record Shipment(List<Path> files) {
  /** A file from a stranger can refer to anything, so only materials and buffers go with it. */
  private static final Pattern COMPANION = Pattern.compile("(?i)[^.].*\\.(mtl|bin|glbin|glbuf)");

  static Shipment of(Path given) throws IOException {
    Path main = Objects.requireNonNull(given.getParent()).toRealPath().resolve(given.getFileName());
    var files = new LinkedHashSet<>(List.of(checked(main)));
    for (References.Reference reference : References.in(main.toString(), main)) {
      Path companion = main.resolveSibling(reference.path()).normalize();
      if (Files.isRegularFile(companion)
          && COMPANION.matcher(companion.toRealPath().getFileName().toString()).matches()) {
        files.add(checked(companion));
      }
    }
    return new Shipment(List.copyOf(files));
  }

  /**
   * Gives the main file's name on the server. Its folder there is named for the content, so that
   * two users' files of one name cannot mix.
   */
  String upload(Remote remote, SceneName scene, Progress progress) throws IOException {
    Path base = commonFolder();
    var contents = new StringBuilder();
    for (Path file : files) {
      contents.append(Fingerprints.ofContent(file));
    }
    String folder = Fingerprints.of(contents.toString()) + "/";
    for (Path file : files) {
      remote.upload(scene, folder + base.relativize(file), file, progress);
    }
    return folder + base.relativize(files.getFirst());
  }

  private Path commonFolder() {
    Path folder = files.getFirst();
    for (Path file : files) {
      while (file.equals(folder) || !file.startsWith(folder)) {
        folder = Objects.requireNonNull(folder.getParent());
      }
    }
    return folder;
  }

  private static Path checked(Path file) throws IOException {
    if (!Files.isReadable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    if (Files.size(file) > Limits.FILE_BYTES) {
      throw new Refusal(
          TOO_LARGE,
          "%s is over the limit of %d MiB. Split the model, or simplify it.",
          file,
          Limits.FILE_BYTES >> 20);
    }
    return file;
  }
}
