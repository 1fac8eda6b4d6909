package io.scenelog.contracts.exchange;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;
import java.util.List;

/**
 * Writes parts to one file, kept in the cache.
 *
 * @param title names the top assembly, where the parts have no common one
 */
public record WriteParts(String title, List<Part> parts, FileFormat format)
    implements Job<WriteParts.Result> {
  public record Result(BlobHash blob, long size, List<String> warnings) {}
}
