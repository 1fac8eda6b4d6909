package io.scenelog.scene.output;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.exchange.WriteBodyFiles;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.file.FileNames;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.ListedBody;
import io.scenelog.journal.Journal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/**
 * Brings one scene's folder up to date. Each file is replaced atomically, and {@code manifest.json}
 * only once the files that it lists are there. A file that Scenelog did not write is left alone.
 */
final class OutputFolder {
  /** Few enough that the job leaves room for callers' jobs. */
  private static final int BODIES_PER_JOB = 100;

  private final Journal journal;
  private final Path folder;

  /** By file name, the digest of the geometry that each of our files holds. */
  private final Map<String, String> ours = new HashMap<>();

  private final IdentityHashMap<Geometry, String> digests = new IdentityHashMap<>();
  private final long versionFound;
  private final boolean complete;

  OutputFolder(Journal journal, Path folder) {
    this.journal = journal;
    this.folder = folder;
    FolderManifest.Found found = readManifest();
    versionFound = found.version();
    found.bodies().stream()
        .filter(body -> holds(body.file()))
        .forEach(body -> ours.put(body.file(), body.geometry()));
    complete = ours.size() == found.bodies().size();
  }

  boolean shows(long version) {
    return complete && versionFound == version;
  }

  void update(Manifest scene) throws IOException {
    Files.createDirectories(folder);
    Map<BodyKey, String> names = fileNames(scene);
    Set<String> wanted = names.values().stream().map(FileNames::folded).collect(Collectors.toSet());
    // Where the file system ignores case, a stale "a.brep" is the very file that "A.brep" becomes.
    deleteStale(names.values(), name -> wanted.contains(FileNames.folded(name)));
    List<Body> outdated =
        scene.bodies().stream()
            .filter(body -> !digest(body).equals(ours.get(names.get(body.key()))))
            .toList();
    for (List<Body> batch :
        outdated.stream().gather(Gatherers.windowFixed(BODIES_PER_JOB)).toList()) {
      List<BlobHash> files =
          journal
              .run(new WriteBodyFiles(batch.stream().map(Body::geometry).toList()))
              .join()
              .files();
      for (int i = 0; i < batch.size(); i++) {
        place(batch.get(i), journal.blobs().file(files.get(i)), names);
      }
    }
    List<FolderManifest.Filed> filed =
        scene.bodies().stream()
            .map(
                body ->
                    new FolderManifest.Filed(
                        ListedBody.of(body),
                        Objects.requireNonNull(names.get(body.key())),
                        digest(body)))
            .toList();
    byte[] json =
        Json.MAPPER
            .writerWithDefaultPrettyPrinter()
            .writeValueAsBytes(new FolderManifest(scene.version(), scene.description(), filed));
    replace(FileNames.MANIFEST, new ByteArrayInputStream(json));
    deleteStale(names.values(), _ -> true);
  }

  /** A body keeps to its other name once it has had to take it. */
  private Map<BodyKey, String> fileNames(Manifest scene) {
    var taken = new HashSet<String>();
    var names = new HashMap<BodyKey, String>();
    boolean anyMarked = ours.keySet().stream().anyMatch(FileNames::isMarked);
    for (Body body : scene.bodies().all()) {
      String usual = FileNames.of(body);
      boolean displaced = anyMarked && ours.containsKey(FileNames.alternative(body));
      names.put(
          body.key(),
          !displaced && taken.add(FileNames.folded(usual)) ? usual : FileNames.alternative(body));
    }
    return names;
  }

  private void place(Body body, Path content, Map<BodyKey, String> names) throws IOException {
    String usual = Objects.requireNonNull(names.get(body.key()));
    // A file with just this content is ours after all, from before a crash or a lost manifest.
    boolean foreign =
        !ours.containsKey(usual)
            && Files.exists(folder.resolve(usual), LinkOption.NOFOLLOW_LINKS)
            && !(holds(usual) && Files.mismatch(content, folder.resolve(usual)) < 0);
    String name = foreign ? FileNames.alternative(body) : usual;
    try (InputStream bytes = Files.newInputStream(content)) {
      replace(name, bytes);
    }
    names.put(body.key(), name);
    ours.put(name, digest(body));
  }

  private void replace(String name, InputStream content) throws IOException {
    Path draft = folder.resolve(".draft");
    Files.copy(content, draft, StandardCopyOption.REPLACE_EXISTING);
    Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  private void deleteStale(Collection<String> current, Predicate<String> which) throws IOException {
    Set<String> kept = Set.copyOf(current);
    for (String name :
        ours.keySet().stream().filter(name -> !kept.contains(name) && which.test(name)).toList()) {
      Files.deleteIfExists(folder.resolve(name));
      ours.remove(name);
    }
  }

  /**
   * Whether that names a plain file directly in the folder. The manifest on disk may say anything.
   */
  private boolean holds(@Nullable String name) {
    return name != null
        && !name.contains("/")
        && Files.isRegularFile(folder.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }

  private FolderManifest.Found readManifest() {
    try {
      FolderManifest.Found found =
          Json.MAPPER.readValue(
              folder.resolve(FileNames.MANIFEST).toFile(), FolderManifest.Found.class);
      return found.bodies() == null ? FolderManifest.Found.NONE : found;
    } catch (IOException missingOrBroken) {
      return FolderManifest.Found.NONE;
    }
  }

  private String digest(Body body) {
    return digests.computeIfAbsent(
        body.geometry(),
        geometry ->
            Sha256.hex(Json.bytes(List.of(geometry.shape(), geometry.placement())))
                .substring(0, 16));
  }
}
