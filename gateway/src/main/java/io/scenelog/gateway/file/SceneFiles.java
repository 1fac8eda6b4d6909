package io.scenelog.gateway.file;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.file.FileNames;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.References;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.journal.Journal;
import io.scenelog.journal.blob.Blobs;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The files that go into and come out of a scene's calls. Every method blocks. */
public final class SceneFiles {
  /** How many names a refusal looks through for the nearest. */
  private static final int NAMES_COMPARED = 1_000;

  private static final int CATCH_UP_SECONDS = 20;

  private final Journal journal;
  private final PathRules paths;
  private final FileIndex index;
  private final ExportedFiles exported;
  private final FreeSpace space;

  public SceneFiles(Journal journal, PathRules paths) {
    this.journal = journal;
    this.paths = paths;
    this.index = new FileIndex(journal.index());
    this.exported = new ExportedFiles(paths.dataFolder().resolve("cache/receipts"));
    this.space = FreeSpace.under(paths.dataFolder());
  }

  /** Makes an upload durable. It is found by its name once its call is in the journal. */
  public StoredFile store(String name, InputStream content, long expectedBytes) {
    Refusal.check(
        name.length() <= Limits.NAME_CHARACTERS
            && name.chars().noneMatch(Character::isISOControl)
            && Arrays.stream(name.split("/", -1))
                .noneMatch(part -> part.isBlank() || part.equals(".") || part.equals("..")),
        "An upload's name has up to %d characters, and is relative, such as part.step or gears/pinion.step.",
        Limits.NAME_CHARACTERS);
    if (expectedBytes > Limits.FILE_BYTES) {
      throw tooLarge();
    }
    BlobHash blob =
        journal.blobs().put(space.admitting(content, expectedBytes), Blobs.Keep.FOR_EVER);
    return new StoredFile(name, blob, journal.blobs().file(blob).toFile().length());
  }

  public Path download(SceneName scene, String name) {
    catchUp();
    StoredFile file =
        index
            .download(scene, name)
            .orElseThrow(
                () ->
                    Refusal.notFound(
                        "file", Excerpt.of(name), index.downloadNames(scene, NAMES_COMPARED)));
    return journal
        .blobs()
        .find(file.blob())
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.NOT_FOUND,
                    "'%s' is no longer kept. Call the tool that made it again.",
                    file.name()));
  }

  /**
   * An upload of that name, or else a file on the server's disk, with the files that it refers to.
   */
  public InputFile input(SceneName scene, String given) {
    Path path = PathRules.parse(given);
    try {
      if (!path.isAbsolute()) {
        catchUp();
        Optional<StoredFile> upload = index.upload(scene, path.normalize().toString());
        if (upload.isPresent()) {
          return fromUploads(scene, upload.get());
        }
      }
      return fromDisk(scene, given);
    } catch (IOException e) {
      throw trouble(given, e);
    }
  }

  /**
   * Checks an output path, so that no work is done for a file that could not be written.
   *
   * @param mayWrite whether the caller may put files in a folder at all
   */
  public Destination destination(
      SceneName scene, Optional<String> given, boolean overwrite, boolean mayWrite) {
    boolean carried =
        !mayWrite || given.filter(path -> path.startsWith(OutputName.TO_CARRY)).isPresent();
    given.ifPresent(
        path -> {
          try {
            Optional<Path> target = carried ? nowhere(path) : target(scene, path);
            if (target.isPresent()) {
              exported.check(target.get(), overwrite);
            }
          } catch (IOException e) {
            throw trouble(path, e);
          }
        });
    return new Destination(scene, given, overwrite, carried);
  }

  /** Writes a tool's file out, unless it is carried or the server has no output folder. */
  public Optional<Path> deliver(StoredFile file, Destination destination) {
    String path = destination.given().orElse(file.name());
    Optional<Path> target =
        destination.carried() ? Optional.empty() : target(destination.scene(), path);
    try {
      if (target.isPresent()) {
        space.require(file.size());
        exported.write(
            journal.blobs().file(file.blob()), file.blob(), target.get(), destination.overwrite());
      }
      return target;
    } catch (IOException e) {
      throw trouble(path, e);
    }
  }

  private static Optional<Path> nowhere(String given) {
    if (PathRules.parse(given).isAbsolute()) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "This server writes no files for you. Give just a name, and fetch the result's url.");
    }
    return Optional.empty();
  }

  private Optional<Path> target(SceneName scene, String given) {
    Optional<Path> folder = paths.outputFolder(scene);
    if (folder.isEmpty()) {
      return nowhere(given);
    }
    Path target = paths.output(scene, folder.get(), given);
    if (target.startsWith(folder.get())
        && belongsToScene(scene, target.getName(folder.get().getNameCount()).toString())) {
      throw new Refusal(
          ErrorCode.CONFLICT,
          "The output folder keeps '%s' for the scene's own manifest or a body's file. Choose another name, or a subfolder such as exports/.",
          given);
    }
    return Optional.of(target);
  }

  /** Letter case is ignored, as some file systems do. */
  private boolean belongsToScene(SceneName scene, String name) {
    String folded = FileNames.folded(name);
    if (!folded.endsWith(".brep") && !folded.endsWith(".stl")) {
      return folded.equals(FileNames.MANIFEST);
    }
    return journal.scene(scene).manifest().bodies().stream()
        .flatMap(
            body ->
                folded.contains("~")
                    ? Stream.of(FileNames.of(body), FileNames.alternative(body))
                    : Stream.of(FileNames.of(body)))
        .map(FileNames::folded)
        .anyMatch(folded::equals);
  }

  private InputFile fromUploads(SceneName scene, StoredFile file) throws IOException {
    var companions = new ArrayList<StoredFile>();
    for (References.Reference reference :
        References.in(file.name(), journal.blobs().file(file.blob()))) {
      Path name =
          Path.of(file.name()).resolveSibling(PathRules.parse(reference.path())).normalize();
      if (name.isAbsolute() || name.startsWith("..")) {
        throw new Refusal(
            ErrorCode.FORBIDDEN,
            "'%s' refers to '%s', which is outside the uploads. Make that reference relative, and upload both files.",
            file.name(),
            Excerpt.of(reference.name()));
      }
      index
          .upload(scene, name.toString())
          .ifPresent(
              found ->
                  companions.add(new StoredFile(reference.name(), found.blob(), found.size())));
    }
    return new InputFile(
        new StoredFile(Destination.fileName(file.name()), file.blob(), file.size()), companions);
  }

  private InputFile fromDisk(SceneName scene, String given) throws IOException {
    Path path = paths.input(scene, given);
    if (!Files.exists(path)) {
      throw Refusal.notFound(
          "upload or workspace file",
          given,
          Stream.concat(
              index.uploadNames(scene, NAMES_COMPARED), neighbours(given, path).stream()));
    }
    Refusal.check(
        Files.isRegularFile(path), "'%s' is a folder or a device. Give a file's path.", given);
    StoredFile file = copy(path, Destination.fileName(given));
    var companions = new ArrayList<StoredFile>();
    for (References.Reference reference :
        References.in(file.name(), journal.blobs().file(file.blob()))) {
      Path companion =
          paths.beside(scene, Objects.requireNonNull(path.getParent()), reference.path());
      if (Files.isRegularFile(companion)) {
        companions.add(copy(companion, reference.name()));
      }
    }
    return new InputFile(file, companions);
  }

  private StoredFile copy(Path path, String name) throws IOException {
    long size = Files.size(path);
    if (size > Limits.FILE_BYTES) {
      throw tooLarge();
    }
    try (InputStream content = Files.newInputStream(path, LinkOption.NOFOLLOW_LINKS)) {
      return new StoredFile(
          name, journal.blobs().put(space.admitting(content, size), Blobs.Keep.FOR_EVER), size);
    }
  }

  public static Refusal tooLarge() {
    return new Refusal(
        ErrorCode.TOO_LARGE,
        "A file has at most %d MiB. Split the model, or simplify it.",
        Limits.FILE_BYTES >> 20);
  }

  /** The files beside a missing one, spelt as the user would give them. */
  private static List<String> neighbours(String given, Path missing) throws IOException {
    Path folder = missing.getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      return List.of();
    }
    String prefix = given.substring(0, given.lastIndexOf('/') + 1);
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .limit(NAMES_COMPARED)
          .map(entry -> entry.getFileName().toString())
          .filter(name -> !name.startsWith("."))
          .map(prefix::concat)
          .toList();
    }
  }

  /** Another gateway may have answered an upload that this one has not read yet. */
  private void catchUp() {
    try {
      journal.catchUp().copy().orTimeout(CATCH_UP_SECONDS, TimeUnit.SECONDS).join();
    } catch (CompletionException e) {
      throw new Refusal(
          ErrorCode.UNAVAILABLE,
          "The journal cannot be read just now, so nothing changed. Try again shortly.");
    }
  }

  private static RuntimeException trouble(String given, IOException cause) {
    return switch (cause) {
      case AccessDeniedException _ ->
          new Refusal(
              ErrorCode.FORBIDDEN,
              "The server has no permission for '%s'. Change its permissions, or use another path.",
              given);
      case FileAlreadyExistsException _ ->
          new Refusal(
              ErrorCode.INVALID_ARGUMENT,
              "'%s' goes through a file as if it were a folder. Use another path.",
              given);
      case FileSystemException refused when refused.getReason() != null ->
          new Refusal(
              ErrorCode.INVALID_ARGUMENT,
              "'%s' cannot be used: %s. Use another path.",
              given,
              refused.getReason());
      default -> new UncheckedIOException(cause);
    };
  }
}
