package io.scenelog.journal.blob;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.file.BlobHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderBlobsTest {
  private static final byte[] MESH = "a mesh".getBytes(UTF_8);
  private static final byte[] PREVIEW = "a preview".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void aCachedFileThatAPowerCutEmptiedIsDroppedAndCanBeMadeAgain() throws IOException {
    var before = new FolderBlobs(folder);
    BlobHash mesh = before.put(MESH, Blobs.Keep.CACHED);
    BlobHash preview = before.put(PREVIEW, Blobs.Keep.CACHED);
    before.post("snapshot", PREVIEW);
    Files.write(before.file(mesh), new byte[MESH.length]);

    var after = new FolderBlobs(folder);
    after.dropDamagedCopies();

    assertThat(after.find(mesh)).isEmpty();
    assertThat(after.read(preview)).isEqualTo(PREVIEW);
    assertThat(after.posted("snapshot")).contains(PREVIEW);
    assertThat(after.read(after.put(MESH, Blobs.Keep.CACHED))).isEqualTo(MESH);
  }

  @Test
  void anAnswerOutlastsARestartOnceItHasBeenFlushed() throws IOException {
    var blobs = new FolderBlobs(folder);
    BlobHash flushed = BlobHash.of(MESH);
    BlobHash recent = BlobHash.of(PREVIEW);
    blobs.remember(flushed, PREVIEW);
    age(blobs.file(flushed), 5);
    blobs.trimCache(Long.MAX_VALUE);
    blobs.remember(recent, MESH);

    blobs.dropDamagedCopies();

    assertThat(blobs.recall(flushed)).contains(PREVIEW);
    assertThat(blobs.recall(recent)).isEmpty();
  }

  @Test
  void aBlobThatIsPutAgainIsTheLastToBeEvicted() throws IOException {
    var blobs = new FolderBlobs(folder);
    age(blobs.file(blobs.put(MESH, Blobs.Keep.CACHED)), 10);
    age(blobs.file(blobs.put(PREVIEW, Blobs.Keep.CACHED)), 5);
    BlobHash mesh = blobs.put(MESH, Blobs.Keep.CACHED);

    blobs.trimCache(PREVIEW.length);

    assertThat(blobs.find(mesh)).isPresent();
    assertThat(blobs.find(BlobHash.of(PREVIEW))).isEmpty();
  }

  private static void age(Path file, int minutes) throws IOException {
    Files.setLastModifiedTime(
        file, FileTime.from(Instant.now().minus(Duration.ofMinutes(minutes))));
  }
}
