package io.scenelog.app.reconstruct;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import io.scenelog.app.shell.Installation;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.geometry.pool.WorkerPool;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A worker and a blob store that last for one command. */
final class Workshop implements AutoCloseable {
  private final Path folder = Files.createTempDirectory("scenelog-reconstruct");
  private final Blobs blobs = new FolderBlobs(folder);
  private final WorkerPool workers = WorkerPool.start(Installation.workerHome(), blobs.location());

  Workshop() throws IOException {}

  Blobs blobs() {
    return blobs;
  }

  <R> R run(Job<R> job) {
    return job.read(workers.run(JobOrder.of(job)).join());
  }

  InputFile take(Path file) throws IOException {
    Refusal.check(!Files.isDirectory(file), "%s is a folder. Give a mesh's file.", file);
    if (Files.size(file) > Limits.FILE_BYTES) {
      throw new Refusal(TOO_LARGE, "A file has at most %d MiB.", Limits.FILE_BYTES >> 20);
    }
    try (InputStream content = Files.newInputStream(file)) {
      return new InputFile(
          new StoredFile(
              file.getFileName().toString(),
              blobs.put(content, Blobs.Keep.CACHED),
              Files.size(file)),
          List.of());
    }
  }

  @Override
  public void close() throws IOException {
    workers.close();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    }
  }
}
