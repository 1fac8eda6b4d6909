package io.scenelog.contracts.graph;

import io.scenelog.contracts.file.BlobHash;
import org.jspecify.annotations.Nullable;

/**
 * What a job needs to take up a session's work.
 *
 * @param regions null for a solid's own faces, not fitted yet
 */
public record FittedRegions(Subject subject, @Nullable BlobHash regions) {}
