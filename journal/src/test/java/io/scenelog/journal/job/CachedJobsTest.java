package io.scenelog.journal.job;

import static io.scenelog.contracts.error.ErrorCode.DEADLINE_EXCEEDED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.blob.FolderBlobs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CachedJobsTest {
  private static final JobOrder ORDER =
      new JobOrder("a.Job", "{}".getBytes(UTF_8), Duration.ofSeconds(1));
  private static final byte[] RESULT = "{\"n\":1}".getBytes(UTF_8);

  @TempDir Path folder;
  private final List<CompletableFuture<byte[]>> runs = new CopyOnWriteArrayList<>();

  private CachedJobs cache(String build) {
    return new CachedJobs(
        _ -> {
          runs.add(new CompletableFuture<>());
          return runs.getLast();
        },
        new FolderBlobs(folder),
        build);
  }

  @Test
  void twoAskersShareOneRunWhichStopsWhenBothHaveGone() {
    CachedJobs jobs = cache("1");
    var first = jobs.run(ORDER);
    var second = jobs.run(ORDER);
    first.cancel(true);
    assertThat(runs).singleElement().matches(run -> !run.isDone());
    second.cancel(true);
    assertThat(runs.getFirst()).isCancelled();
  }

  @Test
  void aFailureIsNotKept() {
    CachedJobs jobs = cache("1");
    var failed = jobs.run(ORDER);
    runs.getFirst().completeExceptionally(new Refusal(DEADLINE_EXCEEDED, "Too slow."));
    assertThat(failed).isCompletedExceptionally();
    assertThat(jobs.run(ORDER)).isNotDone();
  }

  @Test
  void aResultOutlivesTheProcessButNotTheBuildOrItsBlobs() throws Exception {
    BlobHash made = new FolderBlobs(folder).put(RESULT, Blobs.Keep.CACHED);
    byte[] result = Json.bytes(Map.of("blob", made));
    var _ = cache("1").run(ORDER);
    runs.getFirst().complete(result);
    for (int tries = 0; tries < 500 && !cache("1").run(ORDER).isDone(); tries++) {
      Thread.sleep(10);
    }
    assertThat(cache("1").run(ORDER))
        .isCompletedWithValueMatching(json -> Arrays.equals(json, result));
    assertThat(cache("2").run(ORDER)).isNotDone();
    Files.delete(new FolderBlobs(folder).file(made));
    assertThat(cache("1").run(ORDER)).isNotDone();
  }
}
