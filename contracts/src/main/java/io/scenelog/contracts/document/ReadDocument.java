package io.scenelog.contracts.document;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.job.Job;
import java.util.List;

/** Reads a file into a durable blob of {@link DocumentText}. A file with no text is a failure. */
public record ReadDocument(StoredFile file, DocumentFormat format)
    implements Job<ReadDocument.Result> {
  public record Result(BlobHash text, int passages, int characters, List<String> warnings) {}
}
