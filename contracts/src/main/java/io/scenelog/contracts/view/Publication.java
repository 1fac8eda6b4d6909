package io.scenelog.contracts.view;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;

/**
 * A scene and a view of it, as they were when published.
 *
 * @param manifest a blob of the {@code Manifest}, as JSON
 * @param link a blob of the secret in its address. Only that hash is on record, so the history
 *     gives no link away, and no route may serve this blob.
 */
public record Publication(
    String id,
    String title,
    long version,
    boolean allowDownload,
    BlobHash manifest,
    BlobHash link,
    View view) {
  /** The same for a link that was withdrawn and one that never was, so that it tells nothing. */
  public static Refusal withdrawn() {
    return new Refusal(
        ErrorCode.NOT_FOUND,
        "This link has been withdrawn, or is mistyped. Ask whoever sent it for a new one.");
  }
}
